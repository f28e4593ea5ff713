import type { Snapshot } from '../recording/recording.ts';
import { counted } from './subject.ts';

/** Why no tool could have been registered, if that is so. */
export function whyNoApi({ frames }: Snapshot): string | undefined {
  const top = frames.find(({ isTop }) => isTop)?.runtime;
  if (!top) return 'The page never reported, so nothing was checked.';
  if (frames.some(({ runtime }) => runtime && runtime.api !== 'none')) return undefined;
  return top.secureContext
    ? 'The WebMCP API is off in this browser, so no tools could be checked. Use a newer Chrome, or turn on chrome://flags/#enable-webmcp-testing.'
    : 'The page is not a secure context, so the WebMCP API is off and no tools could be checked. Serve it over HTTPS or from localhost.';
}

/** What keeps a page's findings from being the whole truth. */
export function notesOn(snapshot: Snapshot): string[] {
  const { frames, tools, dropped } = snapshot;
  return [
    tools.length === 0 && (whyNoApi(snapshot) ?? 'The page has no tools.'),
    frames.some(({ runtime }) => runtime?.missedStart) &&
      "The page's polyfill cannot be read: tools that it already held are unknown.",
    dropped.tools > 0 && `${counted(dropped.tools, 'tool')} past the limit went unchecked.`,
    dropped.calls > 0 && `${counted(dropped.calls, 'call')} past the limit went unchecked.`,
    dropped.events > 0 && `${counted(dropped.events, 'message')} from the page could not be read.`,
  ].filter((note) => note !== false);
}
