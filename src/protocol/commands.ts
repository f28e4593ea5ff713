/** What the inspector asks of one frame. */
export type Command =
  | { type: 'attach' }
  | { type: 'detach' }
  /** By name, so that a tool which keeps registering anew can still be run. */
  | { type: 'run'; id: string; name: string; args: string }
  | { type: 'abort'; id: string }
  | { type: 'read-json-ld' }
  /** `definition` and `result` are JSON. A draft of the same name is replaced. */
  | { type: 'add-draft'; definition: string; result: string }
  | { type: 'remove-draft'; name: string };

/** Extension messages by which DevTools and a frame's bridge find each other. */
export const ANNOUNCE = 'webmcp-inspector:announce';
export const ROLL_CALL = 'webmcp-inspector:roll-call';

/** `execute` runs inside a function of this name plus the call's id, which ties effects to the call. */
export const CALL_MARKER = 'webmcpCall_';

/** The property by which the hook knows the polyfill that the panel provides. */
export const PROVIDED_MARK = 'webmcp-inspector.provided';

/** The keys by which known polyfills mark their context. The first that is there counts. */
export const POLYFILL_MARKS = ['__isBrowserMcpServer', '__isWebMCPPolyfill'] as const;
