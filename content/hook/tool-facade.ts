import {
  attempt,
  defineProperty,
  getOwnPropertyDescriptor,
  getProperty,
  getPrototypeOf,
  isFunction,
  setProperty,
} from './natives.ts';
import type { Method } from './patch.ts';

export const facades = new WeakSet<object>();

/**
 * Stands in for the page's tool with only `execute` exchanged. Reads and writes go to the tool itself,
 * so frozen objects, class instances and getters behave as they would.
 * `mayBeCopied`: a polyfill may spread or freeze what it gets; the browser only reads it.
 */
export const createFacade = (tool: object, wrap: (execute: Method) => Method, mayBeCopied: boolean) => {
  const seen = new Map<PropertyKey, unknown>();
  let execute: [original: unknown, wrapped: Method] | undefined;
  const exchange = (key: PropertyKey, value: unknown) => {
    if (key !== 'execute' || !isFunction(value)) return value;
    if (execute?.[0] !== value) execute = [value, wrap(value)];
    return execute[1];
  };

  const shape: object = mayBeCopied ? Object.create(getPrototypeOf(tool)) : {};
  for (const key of mayBeCopied ? Reflect.ownKeys(tool) : []) {
    const descriptor = { ...getOwnPropertyDescriptor(tool, key), configurable: true };
    if ('value' in descriptor) descriptor.value = exchange(key, descriptor.value);
    defineProperty(shape, key, descriptor);
  }

  const facade = new Proxy(shape, {
    get(_, key) {
      const fixed = mayBeCopied && getOwnPropertyDescriptor(shape, key);
      if (fixed && !fixed.configurable && 'value' in fixed) return fixed.value;
      const value: unknown = getProperty(tool, key);
      seen.set(key, value);
      return exchange(key, value);
    },
    set: (_, key, value) => setProperty(tool, key, value),
  });
  facades.add(facade);

  /** What the runtime read, so that no getter runs twice. */
  const read = (key: string) =>
    seen.has(key) ? seen.get(key) : attempt((): unknown => getProperty(tool, key));
  return { facade, read, wrappedExecute: () => exchange('execute', read('execute')) };
};
