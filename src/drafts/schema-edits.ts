import { isJsonObject, listOf, type Json, type JsonObject } from '../model/json.ts';

// Each edit returns a new schema, and leaves what it is not about as it was and where it was.

/** The keywords that mean something for one type only. */
const KEYWORDS_OF_TYPE = {
  string: ['format', 'pattern', 'minLength', 'maxLength'],
  number: ['minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum', 'multipleOf'],
  array: ['items', 'prefixItems', 'minItems', 'maxItems', 'uniqueItems'],
  object: ['properties', 'required', 'additionalProperties'],
};

export const BUILDER_TYPES = ['string', 'number', 'integer', 'boolean', 'array', 'object'] as const;
export type BuilderType = (typeof BUILDER_TYPES)[number];

/** `undefined` for what only JSON can state, such as a union or a reference. */
export function builderTypeOf(schema: JsonObject): BuilderType | undefined {
  return BUILDER_TYPES.find((type) => type === schema.type);
}

/** Without a value the key is removed. */
export function withKey(object: JsonObject, key: string, value: Json | undefined): JsonObject {
  if (value !== undefined) return { ...object, [key]: value };
  return Object.fromEntries(Object.entries(object).filter(([other]) => other !== key));
}

/** Types of one family share their keywords. */
export const familyOf = (type: Json | undefined) => (type === 'integer' ? 'number' : type);

export function withType(schema: JsonObject, type: BuilderType): JsonObject {
  if (schema.type === undefined)
    return { type, ...schema, ...(type === 'array' && { items: { type: 'string' } }) };
  if (familyOf(schema.type) === familyOf(type)) return { ...schema, type };
  const stale = ['type', 'enum', 'const', 'default', 'examples', ...Object.values(KEYWORDS_OF_TYPE).flat()];
  const kept = Object.fromEntries(Object.entries(schema).filter(([keyword]) => !stale.includes(keyword)));
  return { type, ...kept, ...(type === 'array' && { items: { type: 'string' } }) };
}

export const parametersOf = ({ properties }: JsonObject): JsonObject =>
  isJsonObject(properties) ? properties : {};

export function withParameter(schema: JsonObject, name: string, parameter: Json | undefined): JsonObject {
  const changed = { ...schema, properties: withKey(parametersOf(schema), name, parameter) };
  return parameter === undefined ? withRequired(changed, name, false) : changed;
}

export function withNewParameter(schema: JsonObject): JsonObject {
  let number = 1;
  while (Object.hasOwn(parametersOf(schema), `parameter${number}`)) number++;
  return withParameter(schema, `parameter${number}`, { type: 'string' });
}

export function withRequired(schema: JsonObject, name: string, isRequired: boolean): JsonObject {
  const names = listOf(schema.required);
  if (names.includes(name) === isRequired) return schema;
  const required = isRequired ? [...names, name] : names.filter((other) => other !== name);
  return withKey(schema, 'required', required.length > 0 ? required : undefined);
}

/** `to` must be free. */
export function withRenamed(schema: JsonObject, from: string, to: string): JsonObject {
  const rename = <Name>(name: Name) => (name === from ? to : name);
  const properties = Object.fromEntries(
    Object.entries(parametersOf(schema)).map(([name, value]) => [rename(name), value]),
  );
  return {
    ...schema,
    properties,
    ...(Array.isArray(schema.required) && { required: [...new Set(schema.required.map(rename))] }),
  };
}
