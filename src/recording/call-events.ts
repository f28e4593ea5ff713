import { isComplete, type Call, type Effect } from '../model/call.ts';
import type { EventOf, PageEvent, Payload } from '../protocol/events.ts';
import { LIMITS } from '../protocol/limits.ts';
import { envelopeError } from '../results/unwrap.ts';

export type CallEvent = Exclude<Extract<PageEvent, { type: `call-${string}` }>, { type: 'call-started' }>;

const GENERIC_ERROR = {
  name: 'UnknownError',
  message: 'Tool was executed but the invocation failed. For example, the script function threw an error',
};

export function bounded({ text, length }: Payload): Payload {
  return { text: text.slice(0, LIMITS.payloadCharacters), length: Math.max(length, text.length) };
}

function failureOf({ thrown, agentError, returned, returnedType }: Call): Call['failure'] {
  if (thrown) return { ...thrown, cause: 'thrown' };
  const reported = returned && isComplete(returned) && envelopeError(returned.text, returnedType === 'json');
  if (reported) return { name: 'Error', ...reported, cause: 'envelope' };
  return agentError && { ...agentError, cause: 'runtime' };
}

function judge(call: Call): void {
  if (call.status === 'aborted') return;
  call.failure = failureOf(call);
  call.status = call.failure ? 'error' : 'ok';
}

/** What Chrome makes of a tool's outcome. An agent's answer cannot be seen, and others' come later. */
function nativeAnswerOf({ thrown, returned, returnedType }: Call): Pick<Call, 'agentText' | 'agentError'> {
  if (thrown || returnedType === 'unserialisable') return { agentError: GENERIC_ERROR };
  return returned?.length === 0 ? { agentText: 'Operation succeeded' } : {};
}

function end(call: Call, { type, id, at, returned, ...ending }: EventOf<'call-ended'>): void {
  // An aborted call may still finish, and what it returned is worth seeing. No other call ends twice.
  if (call.status !== 'running' && call.status !== 'aborted') return;
  Object.assign(call, ending, { returned: returned && bounded(returned), waiting: false });
  const isNative = call.tool.frame?.runtime?.api === 'native';
  if (isNative && !call.agentError && !call.agentText) Object.assign(call, nativeAnswerOf(call));
  call.endedAt ??= at;
  judge(call);
}

function abort(call: Call, at: number): void {
  if (call.status !== 'running' && call.status !== 'aborted') return;
  Object.assign(call, { status: 'aborted', abortedAt: at, waiting: false });
  call.endedAt ??= at;
}

function appendText(call: Call, { part, text }: EventOf<'call-text'>): void {
  const payload = call[part];
  if (!payload) return;
  const room = Math.min(payload.length, LIMITS.payloadCharacters) - payload.text.length;
  const longer = { text: payload.text + text.slice(0, room), length: payload.length };
  call[part] = longer;
  if (part === 'returned' && room > 0 && isComplete(longer)) judge(call);
}

export function addEffect(call: Call, effect: Effect): void {
  const earlier =
    effect.kind === 'request'
      ? call.effects.findIndex((known) => known.kind === 'request' && known.id === effect.id)
      : -1;
  if (earlier >= 0) call.effects[earlier] = effect;
  else if (call.effects.length < LIMITS.effectsPerCall) call.effects.push(effect);
  else call.droppedEffects = (call.droppedEffects ?? 0) + 1;
}

export function applyCallEvent(call: Call, event: CallEvent): void {
  switch (event.type) {
    case 'call-entered':
      call.hasSignal = event.hasSignal;
      break;
    case 'call-waiting':
      call.waiting = call.status === 'running';
      break;
    case 'call-submitted':
      Object.assign(call, { waiting: false, destination: event.url });
      break;
    case 'call-effect':
      return addEffect(call, event.effect);
    case 'call-aborted':
      return abort(call, event.at);
    case 'call-text':
      return appendText(call, event);
    case 'call-answered':
      if (call.status === 'running' || call.failure?.cause === 'cut-off') return;
      Object.assign(call, { agentText: event.agentText, agentError: event.agentError });
      return judge(call);
    case 'call-ended':
      return end(call, event);
  }
}

export function cutOff(call: Call, message: string, at: number): void {
  const failure: Call['failure'] = { name: 'Cut off', message, cause: 'cut-off' };
  Object.assign(call, { status: 'error', failure, endedAt: at, waiting: false });
}
