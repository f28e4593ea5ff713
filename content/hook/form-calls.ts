import { listen, onPageHide, patchUntilDetach } from './attachment.ts';
import { endCall, noteAbort, running, startCall, type Call, type Outcome } from './calls.ts';
import {
  attributeOf,
  findForm,
  isActive,
  rootOf,
  searchShadowRoots,
  toolNameOf,
  valuesOf,
} from './form-elements.ts';
import { apply, attempt, later, NativePromise } from './natives.ts';
import { emit, flush } from './outbox.ts';
import type { Around } from './patch.ts';
import { entries, isForm, type Context } from './registry.ts';
import { isNative } from './runtime.ts';

type AgentSubmitEvent = SubmitEvent & { agentInvoked?: boolean };

const submissions = new WeakMap<Call, SubmitEvent>();
const responding = new WeakSet<Call>();
/** Forms that were submitted first. The `toolactivated` that follows is not a new call. */
const awaitingActivation = new Set<string>();

const callsOf = (name: unknown) => [...running].filter(({ entry }) => entry.name === name);
const formCallOf = (name: unknown) => callsOf(name).findLast((call) => isForm(call.entry) && !call.isLeaving);
const nameOf = (target: EventTarget | null) => target instanceof Element && toolNameOf(target);
const fail = (call: Call, message: string) => endCall(call, undefined, { failure: new Error(message) });

const startFormCall = (name: unknown): Call | undefined => {
  const entry = entries.get(name as string);
  const form = entry && isForm(entry) && !entry.wrapper && findForm(entry.name);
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
  const ownNames = ['', '_self', window.name, ...(top === window ? ['_top', '_parent'] : [])];
  const replacesThisDocument = read('method') !== 'dialog' && ownNames.includes(read('target') ?? '');
  call.isLeaving = true;
  if (replacesThisDocument) running.delete(call);
  else endCall(call, undefined, { value: null });
  flush();
};

const willNavigate = (event: SubmitEvent | undefined) => event?.isTrusted === true && !event.defaultPrevented;

/** A form that navigates answers `null`. Its real result is in the next document. */
export const isLeavingWith = (call: Call, outcome: Outcome): boolean => {
  const isEmpty = isForm(call.entry) && 'value' in outcome && outcome.value == null;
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
  if (!call) return;
  noteActivation(call);
  later(endAbandonedFormCalls);
};

/** The only word of an agent's abort where the tool has no signal. */
const onCancel = ({ toolName }: ToolEvent): void => {
  const [call, another] = callsOf(toolName);
  if (!call || another || call.invocation || call.gotSignal) return;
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
      (failure: unknown) => endCall(call, { failure }),
    );
  }
  return result;
};

/** `form.submit()` fires no event, and the browser takes it for the call's answer. */
const aroundSubmit: Around = (original, self, args) => {
  apply(original, self, args);
  const call = formCallOf(nameOf(self as Element));
  if (call) leave(call);
};

/** No event tells that a form has gone, or that the browser has given up an agent's call of it. */
export const endAbandonedFormCalls = (): void => {
  for (const call of running) {
    const { name, context } = call.entry;
    if (!isForm(call.entry) || submissions.has(call)) continue;
    const form = findForm(name);
    if (!form) fail(call, 'The form was removed.');
    else if (!call.invocation && isNative(context) && !isActive(form))
      fail(call, 'The form refused the arguments, changed, or has no submit button.');
  }
};

const watchSubmissions = (root: EventTarget): void => {
  listen(root, 'submit', onSubmit);
  listen(root, 'reset', onReset);
};

/** Their events do not leave the shadow root. Returns how many there are. */
export const watchShadowForms = (): number => searchShadowRoots().map(rootOf).map(watchSubmissions).length;

/** Chrome 156 fires these events at the context; Chrome 150 and polyfills, at the window. */
export const watchActivations = (target: Context | Window): void => {
  listen(target, 'toolactivated', onActivated);
  listen(target, 'toolcancel', onCancel);
};

export const watchFormCalls = (): void => {
  watchActivations(window);
  watchSubmissions(window);
  onPageHide(() => running.forEach(afterSubmit));
  patchUntilDetach(SubmitEvent.prototype, 'respondWith', aroundRespondWith);
  patchUntilDetach(HTMLFormElement.prototype, 'submit', aroundSubmit);
};
