// Taken before the page's first script: fake clocks, zones and our own patches must not see us.
// Nor does the hook match regular expressions, which would change the page's `RegExp.$1`.
export const {
  apply,
  defineProperty,
  getOwnPropertyDescriptor,
  getPrototypeOf,
  get: getProperty,
  set: setProperty,
} = Reflect;
export const { keys: keysOf, fromEntries } = Object;
export const { isArray } = Array;
export const { parse, stringify } = JSON;
export const later = setTimeout.bind(window);
export const cancel = clearTimeout.bind(window);
export const soon = queueMicrotask.bind(window);
export const NativePromise = Promise;
export const NativeAbortController = AbortController;

const clock = performance.now.bind(performance);
const wallClock = Date.now;
let clockOffset = 0;

/** Epoch milliseconds with fractions. The fine clock stops while the machine sleeps, so it is set anew. */
export const now = (): number => {
  const wall = wallClock();
  if (Math.abs(clockOffset + clock() - wall) > 2) clockOffset = wall - clock();
  return clockOffset + clock();
};

export const isString = (value: unknown) => typeof value === 'string';

export const isFunction = (value: unknown): value is (...args: unknown[]) => unknown =>
  typeof value === 'function';

export const isObject = (value: unknown): value is Record<PropertyKey, unknown> =>
  (typeof value === 'object' && value !== null) || isFunction(value);

export const isThenable = (value: unknown): value is PromiseLike<unknown> =>
  !!attempt(() => isObject(value) && isFunction(value.then));

type Handler = (outcome: unknown) => unknown;

/** `then`, called by a built-in. With DevTools open, each `then` that a script calls costs a stack trace. */
export const quietThen = (promise: PromiseLike<unknown>, ...handlers: [Handler, Handler]): unknown =>
  (handlers as unknown[]).reduce(promise.then.bind(promise) as () => unknown);

/** For reading the page's objects: what their getters throw is no business of the page's caller. */
export const attempt = <Result>(read: () => Result): Result | undefined => {
  try {
    return read();
  } catch {
    return undefined;
  }
};
