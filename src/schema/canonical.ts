import { isJsonObject, type Json } from '../model/json.ts';

const sortKeys = (_key: string, value: unknown) =>
  isJsonObject(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** The same text for values that JSON Schema calls equal, whatever the order of their keys. */
export function canonicalJson(value: Json): string {
  return JSON.stringify(value, typeof value === 'object' ? sortKeys : undefined);
}
