import { watchActivations } from './form-calls.ts';
import { aroundExecuteTool } from './invocations.ts';
import { canList, followContext } from './listing.ts';
import { apply, getOwnPropertyDescriptor, setProperty, soon } from './natives.ts';
import { emit, isAttached } from './outbox.ts';
import { patch, watchMissing, type Around } from './patch.ts';
import { aroundProvideContext, aroundRegisterTool, aroundUnregisterTool } from './registration.ts';
import { watchRemovedApi } from './removed-api.ts';
import {
  API_KEY,
  allContexts,
  describeRuntime,
  findNativePrototype,
  isApiKey,
  isNative,
  ownNavigator,
} from './runtime.ts';

const instrumented = new WeakSet<object>();
let missedStart = false;
/** Whether the native API was there before the page's first script. */
let hasNative = false;

const instrument = (target: object): boolean => {
  instrumented.add(target);
  patch(target, 'executeTool', aroundExecuteTool);
  patch(target, 'unregisterTool', aroundUnregisterTool);
  patch(target, 'provideContext', aroundProvideContext);
  patch(target, 'clearContext', aroundProvideContext);
  return patch(target, 'registerTool', aroundRegisterTool) !== undefined;
};

export const reportRuntime = (): void => {
  if (!isAttached()) return;
  emit(describeRuntime(missedStart));
  for (const context of allContexts()) {
    followContext(context, hasNative && isNative(context));
    watchActivations(context);
  }
};

const instrumentNative = (): boolean => {
  const prototype = findNativePrototype();
  if (!prototype) return false;
  instrument(prototype);
  watchRemovedApi(prototype);
  soon(reportRuntime);
  return true;
};

let isDiscovering = false;

/** `isInTime`: the page has had no chance yet to register with whatever is found. */
export const discover = (isInTime: boolean): void => {
  if (isDiscovering) return;
  isDiscovering = true;
  instrumentNative();
  for (const context of allContexts()) {
    if (isNative(context) || instrumented.has(context)) continue;
    const isWatched = instrument(context);
    missedStart ||= !(isInTime && isWatched) && !canList(context);
    soon(reportRuntime);
  }
  isDiscovering = false;
};

const isHolder = (target: unknown) =>
  target === document ||
  target === ownNavigator ||
  target === Document.prototype ||
  target === Navigator.prototype;

const aroundDefineProperty: Around = (original, self, args) => {
  const result = apply(original, self, args);
  if (isApiKey(args[1]) || (typeof args[1] === 'object' && isHolder(args[0]))) discover(true);
  return result;
};

/**
 * A polyfill may be installed and used within one script, and a hand-made one keeps no list to ask later.
 * So each way to install one is watched, with no timer and no change to what `in` answers.
 */
export const watchForContexts = (): void => {
  hasNative = instrumentNative();
  if (!hasNative) discover(true);

  patch(Object, 'defineProperty', aroundDefineProperty);
  patch(Object, 'defineProperties', aroundDefineProperty);
  patch(Reflect, 'defineProperty', aroundDefineProperty);

  // After `navigator.modelContext = …`, the way to it leads through `navigator` again. And most scripts
  // read `navigator` as they start, which is our earliest chance to see an origin trial's API.
  let lastSeen: unknown = hasNative;
  const aroundNavigator: Around = (original, self, args) => {
    const value: unknown = getOwnPropertyDescriptor(ownNavigator, API_KEY)?.value ?? 'ModelContext' in window;
    if (value !== lastSeen) {
      lastSeen = value;
      discover(true);
    }
    return apply(original, self, args);
  };
  patch(window, 'navigator', aroundNavigator, 'get');

  if (hasNative) return;
  watchMissing(Document.prototype, {
    set(target, key, value, receiver) {
      const wasSet = setProperty(target, key, value, receiver);
      if (isApiKey(key)) discover(true);
      return wasSet;
    },
  });
  // An origin trial's <meta> switches the API on without a script. This comes before deferred scripts run.
  document.addEventListener('readystatechange', () => discover(false));
};
