import { CALL_MARKER } from '../../src/protocol/commands.ts';
import { onAbort, signalOf } from './attachment.ts';
import { endCall, noteAbort, startCall, type Call, type Outcome } from './calls.ts';
import { isLeavingWith, noteActivation } from './form-calls.ts';
import { apply, defineProperty, isThenable } from './natives.ts';
import type { Method } from './patch.ts';
import { isForm, type Entry } from './registry.ts';
import { isNative } from './runtime.ts';

/** Gives a function the name by which stacks show whose work this is. */
const marked = <Run extends object>(call: Call, run: Run): Run => {
  defineProperty(run, 'name', { value: CALL_MARKER + call.id });
  return run;
};

/** Runs the page's `execute` for any caller, and reports what it did. */
export const observeExecute = (entry: Entry, execute: Method, self: unknown, args: unknown[]): unknown => {
  const signal = signalOf(args[1]);
  const call = startCall(entry, args[0], true, signal !== undefined);
  const stopListening = onAbort(signal, () => noteAbort(call));

  const finish = (outcome: Outcome) => {
    stopListening();
    if (isLeavingWith(call, outcome)) return;
    // A polyfill's answer cannot be foreseen, and follows within the task.
    if (call.invocation && !isNative(entry.context) && !call.invocation.isAnswered) call.outcome = outcome;
    else endCall(call, outcome);
  };

  let result: unknown;
  try {
    result = marked(call, () => apply(execute, self, args))();
  } catch (error) {
    finish({ failure: error });
    throw error;
  }
  if (isForm(entry)) noteActivation(call);
  if (!isThenable(result)) {
    finish({ value: result });
    return result;
  }
  // V8 follows an asynchronous stack only to a promise's sole awaiter, so the runtime gets ours.
  return marked(call, async () => {
    let value: unknown;
    try {
      value = await result;
    } catch (error) {
      finish({ failure: error });
      throw error;
    }
    finish({ value });
    return value;
  })();
};
