import type { Json, JsonObject } from '../model/json.ts';

export const TYPE_NAMES: readonly Json[] = [
  'string',
  'number',
  'integer',
  'boolean',
  'object',
  'array',
  'null',
];

/** What other languages and kits call the types. */
const TYPE_ALIASES = new Map(
  Object.entries({
    str: 'string',
    text: 'string',
    int: 'integer',
    float: 'number',
    double: 'number',
    bool: 'boolean',
    list: 'array',
    dict: 'object',
  }),
);

/** The JSON Schema type that a word such as "String" or "int" stands for. */
export function typeMeantBy(word: Json | undefined): string | undefined {
  const lower = typeof word === 'string' ? word.toLowerCase() : '';
  return TYPE_NAMES.includes(lower) ? lower : TYPE_ALIASES.get(lower);
}

function namesType({ type }: JsonObject, name: string): boolean {
  return type === name || (Array.isArray(type) && type.includes(name));
}

/** Whether a schema's `type`, if it has one, lets `value` pass. */
export function fitsType(schema: JsonObject, value: Json): boolean {
  if (schema.type === undefined) return true;
  if (value === null) return namesType(schema, 'null') || schema.nullable === true;
  if (Number.isInteger(value) && namesType(schema, 'integer')) return true;
  return namesType(schema, Array.isArray(value) ? 'array' : typeof value);
}
