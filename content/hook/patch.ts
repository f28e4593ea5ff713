import { defineProperty, getOwnPropertyDescriptor, getPrototypeOf, isFunction } from './natives.ts';

export type Method = (...args: unknown[]) => unknown;
export type Around = (original: Method, self: unknown, args: unknown[]) => unknown;

const standIns = new WeakSet<object>();

/**
 * Routes a method, getter or setter through `around`, on whichever object in the chain owns it.
 * The stand-in is a proxy, so it keeps the original's name and length. Returns the undoing.
 */
export const patch = (
  target: object | undefined,
  key: string,
  around: Around,
  part: 'value' | 'get' | 'set' = 'value',
) => {
  let owner: object | null | undefined = target;
  while (owner && !Object.hasOwn(owner, key)) owner = getPrototypeOf(owner);
  const original: unknown = owner && getOwnPropertyDescriptor(owner, key)?.[part];
  if (!owner || !isFunction(original) || standIns.has(original)) return undefined;
  const standIn = new Proxy(original, { apply: around });
  standIns.add(standIn);
  defineProperty(owner, key, { [part]: standIn });
  return () => {
    if (getOwnPropertyDescriptor(owner, key)?.[part] === standIn)
      defineProperty(owner, key, { [part]: original });
  };
};

/** Sees reads and writes of properties that `prototype` lacks, while `in` still says that it lacks them. */
export const watchMissing = (prototype: object, handler: ProxyHandler<object>): void => {
  Reflect.setPrototypeOf(prototype, new Proxy(Object.create(getPrototypeOf(prototype)), handler));
};
