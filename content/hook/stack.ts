import { CALL_MARKER } from '../../src/protocol/commands.ts';
import type { Source } from '../../src/protocol/events.ts';
import { attempt } from './natives.ts';

const FORMATTER = 'prepareStackTrace';
const V8Error = Error as unknown as {
  stackTraceLimit: number;
  [FORMATTER]?: unknown;
  captureStackTrace(holder: object, above: unknown): void;
};

/**
 * The frames under `above`, in V8's own words: the page's formatter never runs.
 * Not as CallSite objects, since adding a formatter to `Error` and deleting it again is slow.
 */
const stackUnder = (above: unknown, limit: number): string =>
  attempt(() => {
    const { stackTraceLimit, [FORMATTER]: formatter } = V8Error;
    const holder: { stack?: string } = {};
    if (formatter) V8Error[FORMATTER] = undefined;
    try {
      V8Error.stackTraceLimit = limit;
      V8Error.captureStackTrace(holder, above);
      return holder.stack;
    } finally {
      if (formatter) V8Error[FORMATTER] = formatter;
      V8Error.stackTraceLimit = stackTraceLimit;
    }
  }) ?? '';

const firstPlaceIn = (stack: string): Source | undefined => {
  for (const frame of stack.split('\n    at ')) {
    // "name (URL:1:2)" or "URL:1:2". Evaluated code has no URL.
    const place = frame.endsWith(')')
      ? frame.slice(frame.indexOf(' (') + 2, -1)
      : frame.replace('async ', '');
    const parts = place.split(':');
    const [line, column] = parts.splice(-2).map(Number);
    const url = parts.join(':');
    if (line && column && !url.endsWith('<anonymous>')) return { url: url.slice(0, 4096), line, column };
  }
  return undefined;
};

let lastStack: string | undefined;
let lastCaller: Source | undefined;

/** The line of the page that called `trap`. Most pages register all their tools from one. */
export const callerOf = (trap: unknown): Source | undefined => {
  const stack = stackUnder(trap, 2);
  if (stack !== lastStack) lastCaller = firstPlaceIn((lastStack = stack));
  return lastCaller;
};

/** The call on whose behalf this code runs, be it after an `await`. */
export const currentCallId = (): string | undefined =>
  stackUnder(currentCallId, 200).split(CALL_MARKER)[1]?.split(' ')[0];
