import { onAbort, signalOf } from './attachment.ts';
import { answerCall, noteAbort, unclaimed, type Invocation, type Outcome } from './calls.ts';
import { isLeavingWith } from './form-calls.ts';
import { isOwn } from './listing.ts';
import { apply, attempt, isString, isThenable, parse, stringify } from './natives.ts';
import { isAttached } from './outbox.ts';
import type { Around } from './patch.ts';
import { entries } from './registry.ts';

/** While a tracked invocation is on its way to the tool, the `executeTool` calls are its own. */
let outermost: Invocation | undefined;

/** Calls `invoke`, which asks the runtime to run a tool, and ties the call that follows to `invocation`. */
export const track = (
  invocation: Invocation,
  signal: AbortSignal | undefined,
  invoke: () => unknown,
): unknown => {
  const stopListening = onAbort(signal, () => invocation.claimedBy && noteAbort(invocation.claimedBy));
  const settle = (answer: Outcome) => {
    const { claimedBy: call } = invocation;
    unclaimed.delete(invocation);
    stopListening();
    invocation.isAnswered = true;
    if (!call || isLeavingWith(call, answer)) return;
    // An aborted tool may still be at work, and what it ends with is worth seeing.
    if (!signal?.aborted || !call.entry.wrapper || call.outcome) answerCall(call, answer);
  };
  const resolved = (value: unknown) => (settle({ value }), value);
  const rejected = (error: unknown) => {
    settle({ failure: error });
    throw error;
  };

  unclaimed.add(invocation);
  outermost = invocation;
  try {
    const result = invoke();
    return isThenable(result) ? result.then(resolved, rejected) : resolved(result);
  } catch (error) {
    return rejected(error);
  } finally {
    outermost = undefined;
  }
};

export const compactJson = (args: unknown) =>
  attempt(() => stringify(isString(args) ? parse(args) : (args ?? {})));

export const aroundExecuteTool: Around = (original, self, args) => {
  const [tool, input, options] = args;
  const invoke = () => apply(original, self, args);
  if (!isAttached() || (outermost && !outermost.claimedBy)) return invoke();
  const name = attempt(() => (isOwn(tool) ? tool.name : tool));
  if (!isString(name) || entries.get(name)?.context !== self) return invoke();
  return track({ name, args: compactJson(input) }, signalOf(options), invoke);
};
