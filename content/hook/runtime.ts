import { PROVIDED_MARK } from '../../src/protocol/commands.ts';
import type { Runtime } from '../../src/protocol/events.ts';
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

export const ownNavigator = navigator as { modelContext?: unknown; modelContextTesting?: TestingApi };
const { toString } = Function.prototype;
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

export const asContext = (value: unknown): Context | undefined =>
  attempt(() =>
    isObject(value) && isFunction(value.registerTool) ? (value as unknown as Context) : undefined,
  );

const documentContext = () => asContext(attempt((): unknown => getProperty(document, 'modelContext')));

/** Where `document` has the API, a getter on `navigator` is an alias that warns when read. */
const navigatorContext = (hasDocumentApi: boolean): Context | undefined => {
  const value: unknown = hasDocumentApi
    ? getOwnPropertyDescriptor(ownNavigator, 'modelContext')?.value
    : attempt(() => ownNavigator.modelContext);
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

const nameOf = (context: Context): string => {
  if (isNative(context)) return `Native API, Chrome ${/Chrome\/(\d+)/.exec(navigator.userAgent)?.[1] ?? ''}`;
  if ('__isBrowserMcpServer' in context) return 'Polyfill @mcp-b/global';
  return '__isWebMCPPolyfill' in context ? 'Polyfill @mcp-b/webmcp-polyfill' : 'Polyfill';
};

export const describeRuntime = (missedStart: boolean): Runtime => {
  const contexts = allContexts();
  const onDocument = documentContext();
  const names = contexts.map((context) => nameOf(context) + (context === onDocument ? '' : ' on navigator'));
  return {
    api: contexts.length === 0 ? 'none' : contexts.every(isNative) ? 'native' : 'polyfill',
    dialect: names.join(' and ') || 'No WebMCP API',
    secureContext: isSecureContext,
    hasNavigatorApi: 'modelContext' in ownNavigator,
    provided: contexts.some((context) => Symbol.for(PROVIDED_MARK) in context),
    missedStart,
  };
};
