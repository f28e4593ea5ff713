import { CALL_MARKER } from '../../src/protocol/commands.ts';
import type { EventOf, Failure } from '../../src/protocol/events.ts';
import { LIMITS } from '../../src/protocol/limits.ts';
import {
  attempt,
  getOwnPropertyDescriptor,
  isArray,
  isObject,
  isString,
  keysOf,
  stringify,
} from './natives.ts';

const CUT_NOTE = '… (cut at the limit)';
const MOST_VALUES_VISITED = 2_000;
const MOST_LOSSES = 5;

/** Any value as text within the limit. */
export const textOf = (value: unknown): string => {
  const text = attempt(() => String(value)) ?? '';
  const limit = LIMITS.textCharacters;
  return text.length > limit ? text.slice(0, limit - CUT_NOTE.length) + CUT_NOTE : text;
};

export const failureOf = (thrown: unknown): Failure => {
  const read = (key: string) => attempt(() => (isObject(thrown) ? thrown[key] : undefined));
  const message = read('message');
  const stack = read('stack');
  if (!isString(message)) {
    const value = isObject(thrown) ? attempt(() => stringify(thrown)) : undefined;
    return { name: 'Thrown value', message: textOf(value ?? thrown) };
  }
  const failure = { name: textOf(read('name') ?? 'Error'), message: textOf(message) };
  if (!isString(stack)) return failure;
  // From the marker down, the frames are ours and the runtime's.
  const marker = stack.indexOf(CALL_MARKER);
  return { ...failure, stack: textOf(marker < 0 ? stack : stack.slice(0, stack.lastIndexOf('\n', marker))) };
};

/** What `JSON.stringify` turns into `{}` or `null`, among the first values. No getter runs. */
const lossesIn = (root: unknown): string[] => {
  const losses: string[] = [];
  const queue: [unknown, string][] = [[root, '']];
  for (const [value, path] of queue) {
    let lost: string | undefined;
    if (typeof value === 'number' && !isFinite(value)) lost = `${value}`;
    else if (isObject(value) && !('toJSON' in value)) {
      const tag = {}.toString.call(value).slice(8, -1);
      const isList = isArray(value) || ArrayBuffer.isView(value);
      const keys = isList ? Array.prototype.keys.call(value) : keysOf(value);
      // A React root or the like gives a DOM node keys of its own.
      if (value instanceof Node || (tag !== 'Object' && isArray(keys) && !keys.length)) lost = tag;
      for (const key of keys) {
        if (lost || queue.length >= MOST_VALUES_VISITED) break;
        queue.push([getOwnPropertyDescriptor(value, key)?.value, `${path}/${key}`]);
      }
    }
    if (lost && losses.push(textOf(`${lost} at ${path || '/'}`)) === MOST_LOSSES) break;
  }
  return losses;
};

export type Returned = Pick<EventOf<'call-ended'>, 'returnedType' | 'lossy'> & { text: string };

export const describeResult = (value: unknown): Returned => {
  if (isString(value)) return { text: value, returnedType: 'string' };
  if (value === undefined) return { text: 'undefined', returnedType: 'undefined' };
  try {
    const text = isObject(value) ? (stringify(value) ?? 'undefined') : String(value);
    const lossy = attempt(() => lossesIn(value));
    return { text, returnedType: 'json', lossy: lossy?.length ? lossy : undefined };
  } catch (error) {
    return { text: failureOf(error).message, returnedType: 'unserialisable' };
  }
};
