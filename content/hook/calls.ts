import type { EventOf } from '../../src/protocol/events.ts';
import { describeResult, failureOf, textOf } from './describe.ts';
import { watchEffects } from './effects.ts';
import { attempt, now, stringify } from './natives.ts';
import { emit, flush, headOf } from './outbox.ts';
import { announce, type Entry } from './registry.ts';
import { isNative } from './runtime.ts';

type Answer = Pick<EventOf<'call-ended'>, 'agentText' | 'agentError'>;
export type Outcome = { value: unknown } | { failure: unknown };

/** An `executeTool` call that we saw begin, so its caller is known and its answer will be. */
export interface Invocation {
  /** Set for the inspector's own runs. */
  id?: string;
  name: string;
  /** Its arguments as compact JSON, by which it is told from other calls of the tool. */
  args?: string;
  claimedBy?: Call;
  isAnswered?: boolean;
}

export interface Call {
  id: string;
  entry: Entry;
  invocation?: Invocation;
  gotSignal?: boolean;
  /** What the tool itself did, held back until a polyfill has answered. */
  outcome?: Outcome;
  /** The text of its result, once the call has ended. */
  returnedText?: string;
  /** A form on its way to another document. The inspector ends such a call. */
  isLeaving?: boolean;
}

const SLOW_TO_DELIVER_CHARACTERS = 100_000;

/** Calls that have not ended. */
export const running = new Set<Call>();
/** Invocations that have not reached their tool, oldest first. */
export const unclaimed = new Set<Invocation>();

const idPrefix = Math.random().toString(36).slice(2);
let lastId = 0;

const claimInvocation = (entry: Entry, args: string | undefined): Invocation | undefined => {
  let firstByName: Invocation | undefined;
  for (const invocation of unclaimed) {
    if (invocation.name !== entry.name) continue;
    if (args === undefined || invocation.args === args) return invocation;
    firstByName ??= invocation;
  }
  // A polyfill may have filled in defaults. The browser passes arguments on as they are.
  return isNative(entry.context) ? undefined : firstByName;
};

/** `isExact`: `input` is what the caller sent, and not read back from a form. */
export const startCall = (entry: Entry, input: unknown, isExact: boolean, hasSignal: boolean): Call => {
  announce(entry);
  watchEffects();
  const args = attempt(() => stringify(input)) ?? 'null';
  const invocation = claimInvocation(entry, isExact ? args : undefined);
  const call: Call = {
    id: invocation?.id ?? `${idPrefix}_${++lastId}`,
    entry,
    invocation,
    gotSignal: hasSignal,
  };
  const { id } = call;
  running.add(call);
  if (invocation) {
    unclaimed.delete(invocation);
    invocation.claimedBy = call;
  }
  if (invocation?.id) emit({ type: 'call-entered', id, hasSignal });
  else {
    const caller = invocation ? 'page' : 'agent';
    const head = headOf(id, 'args', invocation?.args ?? args);
    emit({ type: 'call-started', id, at: now(), toolId: entry.added.id, caller, args: head, hasSignal });
  }
  return call;
};

export const noteAbort = (call: Call): void => {
  if (running.has(call)) emit({ type: 'call-aborted', id: call.id, at: now() });
};

/** How the runtime's answer differs from what the tool returned. */
const answerOf = (answer: Outcome, returnedText: string | undefined): Answer | undefined => {
  if ('failure' in answer) return { agentError: failureOf(answer.failure) };
  const { text } = describeResult(answer.value);
  return text === returnedText ? undefined : { agentText: textOf(text) };
};

/** `outcome` is the tool's own and `answer` the runtime's. At least one is known. */
export const endCall = (call: Call, outcome: Outcome | undefined, answer?: Outcome): void => {
  if (!running.delete(call)) return;
  const at = now();
  const result = outcome ?? (answer && 'value' in answer ? answer : undefined);
  const returned = result && 'value' in result ? describeResult(result.value) : undefined;
  call.returnedText = returned?.text;
  emit({
    type: 'call-ended',
    id: call.id,
    at,
    returned: returned && headOf(call.id, 'returned', returned.text),
    returnedType: returned?.returnedType,
    lossy: returned?.lossy,
    thrown: outcome && 'failure' in outcome ? failureOf(outcome.failure) : undefined,
    ...(answer && answerOf(answer, returned?.text)),
  });
  // The browser is about to block this thread while it copies the result.
  if (returned && returned.text.length > SLOW_TO_DELIVER_CHARACTERS) flush();
};

/** The runtime has answered the caller. */
export const answerCall = (call: Call, answer: Outcome): void => {
  if (running.has(call)) return endCall(call, call.outcome, answer);
  const difference = answerOf(answer, call.returnedText);
  if (difference) emit({ type: 'call-answered', id: call.id, ...difference });
};
