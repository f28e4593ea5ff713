/** The text of a content script. See vite.cli.config.ts. */
declare module 'injected:*' {
  const source: string;
  export default source;
}
