import { endCall, running, type Invocation } from './calls.ts';
import { failureOf } from './describe.ts';
import { compactJson, track } from './invocations.ts';
import { isLeaving, listOwnTools } from './listing.ts';
import { apply, defineProperty, isObject, NativeAbortController, now, parse } from './natives.ts';
import { emit } from './outbox.ts';
import { entries, type Entry } from './registry.ts';
import { isNative, testingApiOf } from './runtime.ts';

const controllers = new Map<string, AbortController>();
const GONE = 'The tool is gone.';

/** An object that also reads as its JSON text, so one call suits runtimes that take either. */
const inBothForms = (args: string): unknown => {
  const value: unknown = parse(args);
  if (isObject(value)) defineProperty(value, Symbol.toPrimitive, { value: () => args, configurable: true });
  return value;
};

/** The ways to have the runtime run a tool, as an agent would, in the order to try them. */
const waysToRun = async (
  { context, name, wrapper }: Entry,
  args: string,
  signal: AbortSignal,
): Promise<(() => unknown)[]> => {
  const testingApi = testingApiOf(context);
  if (testingApi) return [() => testingApi.executeTool(name, args, { signal })];
  // Chrome lets agents run the tools of a sandboxed frame, and no script.
  if (context.executeTool && context.getTools && !(wrapper && window.origin === 'null')) {
    if (isLeaving()) throw new Error('The page is navigating. Try again.');
    // From Chrome 160 a handle is good for one registration only, so none is kept.
    const handle = (await listOwnTools(context)).find((listed) => listed.name === name);
    if (!handle) throw new Error(GONE);
    return [inBothForms(args), args].map((input) => () => context.executeTool?.(handle, input, { signal }));
  }
  if (!wrapper) throw new Error('The runtime has no executeTool.');
  const client = { signal, requestUserInteraction: async (interact: () => unknown) => interact() };
  return [() => apply(wrapper, undefined, [parse(args), client])];
};

/** For a tool whose `execute` we never saw: the runtime's answer is all there is. */
const endUnseen = (id: string, entry: Entry, value: unknown): void => {
  const call = { id, entry };
  running.add(call);
  endCall(call, undefined, { value });
};

export const run = async (id: string, name: string, args: string): Promise<void> => {
  const controller = new NativeAbortController();
  const { signal } = controller;
  controllers.set(id, controller);
  let invocation: Invocation | undefined;
  try {
    const entry = entries.get(name);
    if (!entry) throw new Error(GONE);
    const [first, second] = await waysToRun(entry, args, signal);
    const attemptRun = async (way: typeof first) => {
      signal.throwIfAborted();
      invocation = { id, name, args: compactJson(args) };
      return way && track(invocation, signal, way);
    };
    const value = await attemptRun(first).catch((error: unknown) => {
      // Only where we can prove that the tool did not run: our wrapper, or a form's events, would have told.
      if (!second || invocation?.claimedBy || entry.added.listedOnly || isNative(entry.context)) throw error;
      return attemptRun(second);
    });
    if (!invocation?.claimedBy) endUnseen(id, entry, value);
  } catch (error) {
    if (!invocation?.claimedBy) emit({ type: 'call-ended', id, at: now(), agentError: failureOf(error) });
  } finally {
    controllers.delete(id);
  }
};

export const abort = (id: string): void => {
  controllers.get(id)?.abort();
};
