import type { Json, JsonObject } from '../model/json.ts';

/** The shape of an example: every key that it has is required, and its items give a list's choices. */
export function schemaOfValue(value: Json): JsonObject {
  if (value === null) return { type: 'null' };
  if (typeof value !== 'object') return { type: typeof value };
  if (Array.isArray(value)) {
    const shapes = new Map(value.map(schemaOfValue).map((shape) => [JSON.stringify(shape), shape]));
    return { type: 'array', items: { anyOf: [...shapes.values()] } };
  }
  const properties = Object.entries(value).map(([key, child]) => [key, schemaOfValue(child)] as const);
  return { type: 'object', properties: Object.fromEntries(properties), required: Object.keys(value) };
}
