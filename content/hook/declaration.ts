import type { Declaration } from '../../src/protocol/events.ts';
import { LIMITS } from '../../src/protocol/limits.ts';
import { failureOf, textOf } from './describe.ts';
import {
  attempt,
  fromEntries,
  getOwnPropertyDescriptor,
  isArray,
  isFunction,
  isObject,
  isString,
  keysOf,
  stringify,
} from './natives.ts';

const STANDARD_KEYS = [
  'name',
  'title',
  'description',
  'inputSchema',
  'outputSchema',
  'annotations',
  'execute',
];
export const ANNOTATION_KEYS = ['readOnlyHint', 'untrustedContentHint', 'consequentialHint', 'debugging'];
/** Enough for a misplaced hint or a `whenToUse`; a class instance may hold a whole application. */
const OTHER_VALUE_CHARACTERS = 2_000;

interface StandardSchema {
  '~standard'?: { jsonSchema?: { input(options: { target: string }): unknown } };
}

const schemaText = (schema: unknown): string | undefined => {
  if (schema == null) return undefined;
  if (isString(schema)) return schema;
  // Polyfills take Zod and its like.
  return stringify(
    (schema as StandardSchema)['~standard']?.jsonSchema?.input({ target: 'draft-2020-12' }) ?? schema,
  );
};

const readInputSchema = (schema: unknown): Pick<Declaration, 'inputSchema' | 'schemaProblem'> => {
  try {
    const text = schemaText(schema);
    return { inputSchema: text && textOf(text) };
  } catch (error) {
    return { schemaProblem: failureOf(error).message };
  }
};

/** A text that is cut is no longer JSON, and so counts as absent. */
const withinLimit = (read: () => string | undefined) => attempt(read)?.slice(0, LIMITS.textCharacters);

const annotationsText = (annotations: unknown): string | undefined => {
  if (!isObject(annotations) || isArray(annotations)) return stringify(annotations);
  // The browser also reads inherited hints, and takes a function for `true`.
  const keys = new Set([...keysOf(annotations), ...ANNOTATION_KEYS]);
  const entries = [...keys].map((key) => [key, annotations[key]] as const);
  return stringify(fromEntries(entries), (_, value) => (isFunction(value) ? 'a function' : value));
};

const otherKeysText = (tool: object): string | undefined => {
  const entries = keysOf(tool)
    .filter((key) => !STANDARD_KEYS.includes(key))
    .map((key): [string, unknown] => [key, getOwnPropertyDescriptor(tool, key)?.value]);
  if (!entries.length) return undefined;
  let budget = OTHER_VALUE_CHARACTERS;
  const seen = new Set<unknown>();
  const brief = (key: string, value: unknown) => {
    budget -= key.length + 1;
    if (isString(value)) return value.slice(0, OTHER_VALUE_CHARACTERS);
    if (typeof value === 'bigint') return `${value}`;
    if (!isObject(value) || isFunction(value)) return value;
    return budget < 0 || seen.has(value) ? {} : (seen.add(value), value);
  };
  return stringify(fromEntries(entries), brief);
};

/** `read` gives a key of the tool. `tool` is passed where its other keys are the author's. */
export const declarationOf = (read: (key: string) => unknown, tool?: object): Declaration => {
  const title = read('title');
  return {
    name: textOf(read('name') ?? ''),
    title: title ? textOf(title) : undefined,
    description: textOf(read('description') ?? ''),
    ...readInputSchema(read('inputSchema')),
    outputSchema: withinLimit(() => schemaText(read('outputSchema'))),
    annotations: withinLimit(() => annotationsText(read('annotations'))),
    otherKeys: tool && withinLimit(() => otherKeysText(tool)),
  };
};
