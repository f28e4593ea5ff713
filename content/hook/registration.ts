import type { Source } from '../../src/protocol/events.ts';
import { observeExecute } from './execution.ts';
import { declarationOf } from './declaration.ts';
import { textOf } from './describe.ts';
import { findForm, formDetails } from './form-elements.ts';
import { apply, attempt, isArray, isFunction, isObject, isThenable, quietThen } from './natives.ts';
import { isAttached } from './outbox.ts';
import { patch, type Around, type Method } from './patch.ts';
import {
  add,
  addUnlessRefused,
  createEntry,
  entries,
  isForm,
  isLive,
  refuse,
  remove,
  removeOnAbort,
  type Context,
  type Entry,
} from './registry.ts';
import { noteRegistration } from './removed-api.ts';
import { currentContext, isNative } from './runtime.ts';
import { callerOf } from './stack.ts';
import { createFacade, facades } from './tool-facade.ts';

type Options = { signal?: AbortSignal; exposedTo?: Iterable<unknown> } | undefined;

/** The tools that the inspector itself registers. */
export const drafts = new WeakSet<object>();

/** The context that the page is calling. A call to another meanwhile is a polyfill's mirror. */
let outermost: Context | undefined;

const detailsOf = (context: Context, tool: object, name: string, source?: Source) => {
  if (drafts.has(tool)) return { kind: 'draft' } as const;
  // Some polyfills turn forms into script tools.
  const form = isNative(context) ? undefined : findForm(name);
  return form ? formDetails(form) : ({ kind: 'script', source } as const);
};

/** Makes the stand-in for a tool. Call `describe` after the runtime has read it. */
const prepare = (context: Context, tool: object, source?: Source, options?: Options) => {
  let entry: Entry | undefined;
  const around: Around = (execute, self, args) => {
    const receiver = self === facade ? tool : self;
    return isAttached() && entry && isLive(entry)
      ? observeExecute(entry, execute, receiver, args)
      : apply(execute, receiver, args);
  };
  const wrap = (execute: Method) => new Proxy(execute, { apply: around });
  const { facade, read, wrappedExecute } = createFacade(tool, wrap, !isNative(context));
  const describe = () => {
    const declaration = declarationOf(read, tool);
    const exposedTo = attempt(() => options?.exposedTo && [...options.exposedTo].map(textOf));
    entry = createEntry(context, {
      ...detailsOf(context, tool, declaration.name, source),
      declaration,
      exposedTo,
    });
    const execute = wrappedExecute();
    if (isFunction(execute)) entry.wrapper = execute;
    return entry;
  };
  return { facade, describe };
};

/** Follows one registration to its acceptance, refusal or withdrawal. Returns what the page is to get. */
const follow = (entry: Entry, result: unknown, signal: AbortSignal | undefined, source?: Source): unknown => {
  const withdraw = () => remove(entry);
  const rival = entries.get(entry.name);
  if (isObject(signal)) removeOnAbort(entry, signal);
  if (!isThenable(result)) {
    if (!signal?.aborted) add(entry);
    // Early polyfills answer with a handle.
    if (isObject(result)) patch(result, 'unregister', (...call) => (withdraw(), apply(...call)));
    return result;
  }
  // Watching a promise marks it handled, so the page gets a new one that can still go unhandled.
  const observed = quietThen(
    result,
    (value) => {
      if (rival && !signal?.aborted) add(entry);
      return value;
    },
    (error: unknown) => {
      withdraw();
      if (!signal?.aborted) refuse(entry.name, error, source);
      throw error;
    },
  );
  if (!rival && !signal?.aborted) addUnlessRefused(entry);
  return observed;
};

export const aroundRegisterTool: Around = (original, self, args) => {
  const [tool, options] = args as [unknown, Options];
  const context =
    isObject(self) && self !== (window as unknown) ? (self as unknown as Context) : currentContext();
  const isMirror = outermost !== undefined && outermost !== context;
  if (!context || isMirror || facades.has(tool as object)) return apply(original, self, args);
  const source = callerOf(aroundRegisterTool);
  const { facade, describe } = prepare(context, isObject(tool) ? tool : {}, source, options);

  let result: unknown;
  outermost = context;
  try {
    result = apply(original, self, isObject(tool) ? [facade, ...args.slice(1)] : args);
  } catch (error) {
    refuse(describe().name, error, source);
    throw error;
  } finally {
    outermost = undefined;
  }

  const entry = describe();
  const rival = entries.get(entry.name);
  const isLateMirror = rival?.wrapper && isNative(context) && !isNative(rival.context);
  if (isLateMirror) return result;
  const signal = attempt(() => options?.signal);
  noteRegistration(source, signal !== undefined);
  return follow(entry, result, signal, source);
};

export const aroundUnregisterTool: Around = (original, self, args) => {
  const result = apply(original, self, args);
  const [nameOrTool] = args;
  remove(entries.get(textOf(isObject(nameOrTool) ? nameOrTool.name : nameOrTool)));
  return result;
};

/** Also serves `clearContext`, which provides nothing. */
export const aroundProvideContext: Around = (original, self, args) => {
  const [provided] = args;
  const source = callerOf(aroundProvideContext);
  const tools: unknown = isObject(provided) ? provided.tools : undefined;
  const prepared =
    isArray(tools) && tools.every(isObject)
      ? tools.map((tool) => prepare(self as Context, tool, source))
      : [];
  let result: unknown;
  try {
    const withFacades = { ...(provided as object), tools: prepared.map(({ facade }) => facade) };
    result = apply(original, self, prepared.length ? [withFacades, ...args.slice(1)] : args);
  } catch (error) {
    refuse(prepared.map(({ describe }) => describe().name).join(', '), error, source);
    throw error;
  }
  for (const entry of entries.values()) if (entry.context === self && !isForm(entry)) remove(entry);
  for (const { describe } of prepared) add(describe());
  return result;
};
