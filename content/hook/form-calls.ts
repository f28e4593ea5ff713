import { onDetach, listen } from './attachment.ts';
import { endCall, noteAbort, running, startCall, type Call, type Outcome } from './calls.ts';
import { attributeOf, findForm, valuesOf } from './form-elements.ts';
import { apply, attempt, later, NativePromise } from './natives.ts';
import { emit, flush } from './outbox.ts';
import { patch, type Around } from './patch.ts';
import { entries, type Context } from './registry.ts';
import { isNative } from './runtime.ts';

type AgentSubmitEvent = SubmitEvent & { agentInvoked?: boolean };

const submissions = new WeakMap<Call, SubmitEvent>();
const responding = new WeakSet<Call>();
/** Forms that were submitted first. The `toolactivated` that follows is not a new call. */
const awaitingActivation = new Set<string>();

const callsOf = (name: unknown) => [...running].filter(({ entry }) => entry.name === name);
const formCallOf = (name: unknown) =>
  callsOf(name).findLast((call) => call.entry.added.kind === 'form' && !call.isLeaving);
const nameOf = (target: EventTarget | null) => target instanceof Element && attributeOf(target, 'toolname');
const fail = (call: Call, message: string) => endCall(call, undefined, { error: new Error(message) });

const startFormCall = (name: unknown): Call | undefined => {
  const entry = entries.get(name as string);
  const form = entry?.added.kind === 'form' && !entry.wrapper && findForm(entry.name);
  return form ? startCall(entry, valuesOf(form), false, false) : undefined;
};

export const noteActivation = (call: Call): void => {
  if (!call.entry.added.autoSubmit && !submissions.has(call)) emit({ type: 'call-waiting', id: call.id });
};

const leave = (call: Call): void => {
  if (call.isLeaving || !running.has(call)) return;
  const event = submissions.get(call);
  const form = (event?.target as HTMLFormElement | undefined) ?? findForm(call.entry.name);
  const read = (name: string) =>
    event?.submitter?.getAttribute(`form${name}`) ?? (form && attributeOf(form, name));
  const url = attempt(() => new URL(read('action') || location.href, document.baseURI).href) ?? '';
  emit({ type: 'call-submitted', id: call.id, url });
  const target = read('target');
  const replacesThisDocument =
    read('method') !== 'dialog' && (!target || target === '_self' || target === window.name);
  call.isLeaving = true;
  if (replacesThisDocument) running.delete(call);
  else endCall(call, undefined, { value: null });
  flush();
};

const willNavigate = (event: SubmitEvent | undefined) => event?.isTrusted === true && !event.defaultPrevented;

/** A form that navigates answers `null`. Its real result is in the next document. */
export const isLeavingWith = (call: Call, outcome: Outcome): boolean => {
  const isEmpty = call.entry.added.kind === 'form' && 'value' in outcome && outcome.value == null;
  const event = submissions.get(call);
  if (isEmpty && event?.eventPhase) {
    // A polyfill may answer before the page's handler has had its say. `afterSubmit` decides.
    call.outcome ??= outcome;
    return true;
  }
  if (isEmpty && (isNative(call.entry.context) || willNavigate(event))) leave(call);
  return call.isLeaving === true;
};

const afterSubmit = (call: Call): void => {
  if (willNavigate(submissions.get(call))) leave(call);
  else if (call.outcome) endCall(call, call.outcome);
  else if (submissions.has(call) && !call.invocation && !call.entry.wrapper && !responding.has(call)) {
    fail(call, 'preventDefault() without respondWith().');
  }
};

const onSubmit = (event: AgentSubmitEvent): void => {
  const name = nameOf(event.target);
  let call = formCallOf(name);
  if (!call && event.agentInvoked && (call = startFormCall(name))) awaitingActivation.add(call.entry.name);
  if (!call) return;
  submissions.set(call, event);
  later(() => afterSubmit(call));
};

const onReset = (event: Event): void => {
  const call = formCallOf(nameOf(event.target));
  if (!call) return;
  later(() => {
    if (!event.defaultPrevented && !submissions.has(call)) fail(call, 'The form was reset.');
  });
};

type ToolEvent = Event & { toolName?: string };

const onActivated = ({ toolName = '' }: ToolEvent): void => {
  if (awaitingActivation.delete(toolName)) return;
  const call = startFormCall(toolName);
  if (call) noteActivation(call);
};

/** The only word of an agent's abort where the tool has no signal. */
const onCancel = ({ toolName }: ToolEvent): void => {
  const [call, another] = callsOf(toolName);
  if (!call || another || call.invocation || call.hasSignal) return;
  noteAbort(call);
  if (!call.entry.wrapper) running.delete(call);
};

const aroundRespondWith: Around = (original, self, args) => {
  const result = apply(original, self, args);
  const call = [...running].find((candidate) => submissions.get(candidate) === self);
  if (call && !call.entry.wrapper) {
    responding.add(call);
    NativePromise.resolve(args[0]).then(
      (value) => endCall(call, { value }),
      (error: unknown) => endCall(call, { error }),
    );
  }
  return result;
};

/** An agent's call of a form that has gone gets no event of its own. */
export const endCallsOfRemovedForms = (): void => {
  for (const call of running) {
    const isOrphan = call.entry.added.kind === 'form' && !findForm(call.entry.name);
    if (isOrphan && !submissions.has(call)) fail(call, 'The form was removed.');
  }
};

/** Chrome 156 fires these events at the context; Chrome 150 and polyfills, at the window. */
export const watchActivations = (target: Context | Window): void => {
  listen(target, 'toolactivated', onActivated);
  listen(target, 'toolcancel', onCancel);
};

export const watchFormCalls = (): void => {
  watchActivations(window);
  listen(window, 'submit', onSubmit);
  listen(window, 'reset', onReset);
  listen(window, 'pagehide', () => running.forEach(afterSubmit));
  onDetach(patch(SubmitEvent.prototype, 'respondWith', aroundRespondWith));
};
