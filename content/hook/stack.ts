import { CALL_MARKER } from '../../src/protocol/commands.ts';
import type { Source } from '../../src/protocol/events.ts';
import { attempt, isArray } from './natives.ts';

interface CallSite {
  getFunctionName(): string | null;
  getScriptNameOrSourceURL(): string | null;
  getLineNumber(): number;
  getColumnNumber(): number;
}

const FORMATTER = 'prepareStackTrace';
const V8Error = Error as unknown as {
  stackTraceLimit: number;
  [FORMATTER]?: unknown;
  captureStackTrace(holder: object, above: unknown): void;
};
const keepCallSites = (_: unknown, callSites: CallSite[]) => callSites;

/** V8's own records of the frames under `above`: quicker than text, and the page's formatter never runs. */
const callSites = (above: unknown, limit: number): CallSite[] => {
  const read = () => {
    const { stackTraceLimit, [FORMATTER]: formatter } = V8Error;
    const hadFormatter = FORMATTER in V8Error;
    const holder: { stack?: CallSite[] } = {};
    V8Error[FORMATTER] = keepCallSites;
    try {
      V8Error.stackTraceLimit = limit;
      V8Error.captureStackTrace(holder, above);
      return holder.stack;
    } finally {
      if (hadFormatter) V8Error[FORMATTER] = formatter;
      else delete V8Error.prepareStackTrace;
      V8Error.stackTraceLimit = stackTraceLimit;
    }
  };
  const sites = attempt(read);
  return isArray(sites) ? sites : [];
};

/** The line of the page that called `trap`. */
export const callerOf = (trap: unknown): Source | undefined => {
  for (const site of callSites(trap, 2)) {
    const url = site.getScriptNameOrSourceURL();
    if (url) return { url: url.slice(0, 4096), line: site.getLineNumber(), column: site.getColumnNumber() };
  }
  return undefined;
};

/** The call on whose behalf this code runs, be it after an `await`. */
export const currentCallId = (): string | undefined =>
  callSites(currentCallId, 200)
    .map((site) => site.getFunctionName())
    .find((name) => name?.startsWith(CALL_MARKER))
    ?.slice(CALL_MARKER.length);
