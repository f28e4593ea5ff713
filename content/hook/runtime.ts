import { POLYFILL_MARKS, PROVIDED_MARK } from '../../src/protocol/commands.ts';
import type { EventOf } from '../../src/protocol/events.ts';
import {
  attempt,
  getOwnPropertyDescriptor,
  getProperty,
  getPrototypeOf,
  isFunction,
  isObject,
} from './natives.ts';
import type { Context } from './registry.ts';

/** The older way to list and run tools, which polyfills of that time still offer. */
interface TestingApi {
  listTools(): unknown;
  executeTool(name: string, args: string, options: { signal: AbortSignal }): unknown;
}

export const API_KEY = 'modelContext';
export const isApiKey = (key: unknown) => key === API_KEY;

export const ownNavigator = navigator as Navigator & {
  modelContext?: unknown;
  modelContextTesting?: TestingApi;
};
const { toString } = Function;
let nativePrototype: object | undefined;

/** An origin trial can switch the API on while the page loads, so this is asked more than once. */
export const findNativePrototype = (): object | undefined => {
  if (nativePrototype) return undefined;
  const prototype = attempt((): object => getOwnPropertyDescriptor(window, 'ModelContext')?.value?.prototype);
  // A polyfill may take the global's name too.
  const source = attempt(
    () => prototype && toString.call(getOwnPropertyDescriptor(prototype, 'ontoolchange')?.get),
  );
  return source?.includes('[native code]') ? (nativePrototype = prototype) : undefined;
};

export const isNative = (context: object) => getPrototypeOf(context) === nativePrototype;

const asContext = (value: unknown): Context | undefined =>
  attempt(() =>
    isObject(value) && isFunction(value.registerTool) ? (value as unknown as Context) : undefined,
  );

const documentContext = () => asContext(attempt((): unknown => getProperty(document, API_KEY)));

/** Where `document` has the API, a getter on `navigator` is an alias that warns when read. */
const navigatorContext = (hasDocumentApi: boolean): Context | undefined => {
  const value: unknown = hasDocumentApi
    ? getOwnPropertyDescriptor(ownNavigator, API_KEY)?.value
    : attempt(() => ownNavigator[API_KEY]);
  return asContext(value);
};

/** One context on most pages; two where an old polyfill stands beside today's API. */
export const allContexts = (): Context[] => {
  const onDocument = documentContext();
  return [...new Set([onDocument, navigatorContext(onDocument !== undefined)])].filter(
    (found) => found !== undefined,
  );
};

export const currentContext = (): Context | undefined => allContexts()[0];

export const testingApiOf = (context: Context) =>
  context.getTools ? undefined : ownNavigator.modelContextTesting;

export const describeRuntime = (missedStart: boolean): EventOf<'runtime'> => ({
  type: 'runtime',
  contexts: allContexts().map((context) => ({
    isNative: isNative(context),
    mark: POLYFILL_MARKS.find((mark) => mark in context),
    isLegacy: context !== documentContext(),
  })),
  userAgent: ownNavigator.userAgent,
  secureContext: isSecureContext,
  hasNavigatorApi: API_KEY in ownNavigator,
  provided: allContexts().some((context) => Symbol.for(PROVIDED_MARK) in context),
  missedStart,
});
