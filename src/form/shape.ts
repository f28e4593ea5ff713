import { childOf, isJsonObject, listOf, type Json, type JsonObject } from '../model/json.ts';
import { canonicalJson } from '../schema/canonical.ts';
import { perSchema } from '../schema/per-schema.ts';
import { targetOfRef } from '../schema/resolve.ts';
import { fitsType } from '../schema/types.ts';
import { alternativesOf, type Alternative } from './alternatives.ts';

interface Common {
  /** The keywords that apply, gathered from references and `allOf`. */
  schema: JsonObject;
  isNullable: boolean;
  /** What it is called as a branch of a union. */
  name?: string;
}

export interface Choice {
  value: Json;
  title?: string;
}

export interface Property {
  key: string;
  isRequired: boolean;
  /** Worked out when asked for, since a schema may be recursive. */
  shape(): Shape;
}

export type ChoiceShape = Common & { kind: 'choice'; choices: Choice[] };
export type ObjectShape = Common & { kind: 'object'; properties: ReadonlyMap<string, Property> };
export type ArrayShape = Common & { kind: 'array'; item(index: number): Shape; mostItems: number };
export type UnionShape = Common & { kind: 'union'; branches: Shape[] };

/** What a form offers for a schema. "json" is for whatever it cannot state truly. */
export type Shape =
  | (Common & { kind: 'string' | 'number' })
  | (Common & { kind: 'json'; isMalformed?: boolean })
  | ChoiceShape
  | ObjectShape
  | ArrayShape
  | UnionShape;

export const ANY_VALUE: Shape = { kind: 'json', schema: {}, isNullable: false };

const shapesIn = perSchema(() => new Map<Json, Shape>());

function typeOf(schema: JsonObject): Json | undefined {
  if (schema.type !== undefined) return schema.type;
  if (schema.properties !== undefined) return 'object';
  return schema.items === undefined && schema.prefixItems === undefined ? undefined : 'array';
}

function choicesOf({ schema, titles, name }: Alternative): Choice[] | undefined {
  const plain = schema.type === 'boolean' ? [true, false] : schema.type === 'null' ? [null] : undefined;
  // An empty list is what Chrome makes of a <select> that has no options yet.
  const values = listOf(schema.enum).length > 0 ? listOf(schema.enum) : plain;
  const ofType = { type: schema.type } as JsonObject;
  return values
    ?.filter((value) => fitsType(ofType, value))
    .map((value) => ({
      value,
      title:
        values.length === 1 && name ? name : titles.size > 0 ? titles.get(canonicalJson(value)) : undefined,
    }));
}

function propertiesOf(root: JsonObject, schema: JsonObject): Map<string, Property> {
  const required = new Set(listOf(schema.required).filter((key) => typeof key === 'string'));
  const properties = new Map<string, Property>();
  const add = (key: string, inner: Json) => {
    if (inner === false || properties.has(key)) return;
    properties.set(key, { key, isRequired: required.has(key), shape: () => shapeOf(root, inner) });
  };
  const entriesOf = (value: Json | undefined) => (isJsonObject(value) ? Object.entries(value) : []);
  for (const [key, inner] of entriesOf(schema.properties)) add(key, inner);
  for (const key of required) add(key, schema.additionalProperties || true);
  // What these may hold depends on other values, which is for the validator to judge.
  const conditional = [
    schema.then,
    schema.else,
    ...entriesOf(schema.dependentSchemas).map(([, part]) => part),
  ];
  for (const part of conditional) for (const [key] of entriesOf(childOf(part, 'properties'))) add(key, true);
  return properties;
}

function arrayShape(root: JsonObject, common: Common): ArrayShape {
  const { items, prefixItems, additionalItems, maxItems } = common.schema;
  const tuple = listOf(prefixItems ?? items);
  const rest = (Array.isArray(items) ? additionalItems : items) ?? true;
  const mostItems = Math.min(
    rest === false ? tuple.length : Infinity,
    typeof maxItems === 'number' ? maxItems : Infinity,
  );
  return { ...common, kind: 'array', mostItems, item: (index) => shapeOf(root, tuple[index] ?? rest) };
}

function plainShape(root: JsonObject, { schema, name }: Alternative, isRoot: boolean): Shape {
  const common = { schema, name, isNullable: false };
  const type = typeOf(schema) ?? (isRoot ? 'object' : undefined);
  if (type === 'string') return { ...common, kind: 'string' };
  if (type === 'number' || type === 'integer') return { ...common, kind: 'number' };
  if (type === 'array') return arrayShape(root, common);
  if (type !== 'object') return { ...common, kind: 'json' };
  const properties = propertiesOf(root, schema);
  return properties.size > 0 || isRoot
    ? { ...common, kind: 'object', properties }
    : { ...common, kind: 'json' };
}

/** What is said of a union as a whole, without what its branches add. */
function ownWords(root: JsonObject, schema: JsonObject): JsonObject {
  const target = typeof schema.$ref === 'string' ? targetOfRef(root, schema.$ref) : undefined;
  return { ...(isJsonObject(target) && target), ...schema };
}

function findShape(root: JsonObject, schema: Json): Shape {
  if (typeof schema === 'boolean') return ANY_VALUE;
  if (!isJsonObject(schema)) return { ...ANY_VALUE, kind: 'json', isMalformed: true };
  const alternatives = alternativesOf(root, schema) ?? [];
  const branches: Shape[] = [];
  const choices = new Map<string, Choice>();
  for (const alternative of alternatives) {
    const listed = choicesOf(alternative);
    if (!listed) branches.push(plainShape(root, alternative, schema === root));
    for (const choice of listed ?? []) choices.set(canonicalJson(choice.value), choice);
  }
  const whole = alternatives.length === 1 ? alternatives[0]?.schema : undefined;
  const common = { schema: whole ?? ownWords(root, schema), isNullable: false };
  const choice: Shape = { ...common, kind: 'choice', choices: [...choices.values()] };
  const [first, second] = branches;
  if (!first) return { ...(choices.size > 0 ? choice : { ...common, kind: 'json' }) };
  const isNullable = choices.size === 1 && choices.has('null');
  if (choices.size > 0 && !isNullable) branches.unshift({ ...choice, schema: {} });
  else if (!second) return { ...first, isNullable };
  return { ...common, kind: 'union', branches, isNullable };
}

function shapeOf(root: JsonObject, schema: Json): Shape {
  const shapes = shapesIn(root);
  let shape = shapes.get(schema);
  if (!shape) shapes.set(schema, (shape = findShape(root, schema)));
  return shape;
}

const NO_PARAMETERS: JsonObject = {};

/** The schema that a form is made from: a tool's own, or an empty one where that is no object. */
export function rootOf(inputSchema: Json | undefined): JsonObject {
  return isJsonObject(inputSchema) ? inputSchema : NO_PARAMETERS;
}

/** Arguments are an object, whatever a broken schema says. */
export function shapeOfArguments(root: JsonObject): Shape {
  const shape = shapeOf(root, root);
  if (shape.kind === 'object' || shape.kind === 'union') return shape;
  return shapeOf(NO_PARAMETERS, NO_PARAMETERS);
}
