import type { Declaration } from '../../src/protocol/events.ts';
import { LIMITS } from '../../src/protocol/limits.ts';
import { failureOf, textOf } from './describe.ts';
import { attempt, getOwnPropertyDescriptor, isObject, stringify } from './natives.ts';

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
  if (typeof schema === 'string') return schema;
  // Polyfills take Zod and its like.
  return stringify(
    (schema as StandardSchema)['~standard']?.jsonSchema?.input({ target: 'draft-2020-12' }) ?? schema,
  );
};

const readInputSchema = (schema: unknown): Pick<Declaration, 'inputSchema' | 'schemaProblem'> => {
  try {
    const inputSchema = schemaText(schema);
    if ((inputSchema?.length ?? 0) <= LIMITS.schemaCharacters) return { inputSchema };
    return { schemaProblem: `It is longer than the limit of ${LIMITS.schemaCharacters} characters.` };
  } catch (error) {
    return { schemaProblem: `It cannot be written as JSON: ${failureOf(error).message.slice(0, 200)}` };
  }
};

const withinLimit = (read: () => string | undefined): string | undefined => {
  const text = attempt(read);
  return text !== undefined && text.length <= LIMITS.textCharacters ? text : undefined;
};

const annotationsText = (annotations: unknown): string | undefined => {
  if (!isObject(annotations) || Array.isArray(annotations)) return stringify(annotations);
  // The browser also reads inherited hints, and takes a function for `true`.
  const keys = new Set([...Object.keys(annotations), ...ANNOTATION_KEYS]);
  const entries = [...keys].map((key) => [key, annotations[key]] as const);
  return stringify(Object.fromEntries(entries), (_, value) =>
    typeof value === 'function' ? 'a function' : value,
  );
};

const otherKeysText = (tool: object): string | undefined => {
  const entries = Object.keys(tool)
    .filter((key) => !STANDARD_KEYS.includes(key))
    .map((key): [string, unknown] => [key, getOwnPropertyDescriptor(tool, key)?.value]);
  if (entries.length === 0) return undefined;
  let budget = OTHER_VALUE_CHARACTERS;
  const seen = new Set<unknown>();
  const brief = (key: string, value: unknown) => {
    budget -= key.length + 1;
    if (typeof value === 'string') return value.slice(0, OTHER_VALUE_CHARACTERS);
    if (typeof value === 'bigint') return `${value}`;
    if (!isObject(value) || typeof value === 'function') return value;
    return budget < 0 || seen.has(value) ? {} : (seen.add(value), value);
  };
  return stringify(Object.fromEntries(entries), brief);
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
