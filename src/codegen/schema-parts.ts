import { isJsonObject, listOf, type Json, type JsonObject } from '../model/json.ts';
import { TYPE_NAMES } from '../schema/types.ts';

export const propertiesOf = ({ properties }: JsonObject) =>
  Object.entries(isJsonObject(properties) ? properties : {});

/** The types that a schema names. None where it names none, or one that does not exist. */
export function statedTypes({ type = [], nullable }: JsonObject): Json[] {
  const names = [type].flat();
  if (names.length === 0 || !names.every((name) => TYPE_NAMES.includes(name))) return [];
  return nullable === true ? [...names, 'null'] : names;
}

/** The only values that a schema allows, where it lists them. */
export function choicesOf(schema: JsonObject): Json[] {
  return schema.const === undefined ? listOf(schema.enum) : [schema.const];
}
