import { isJsonObject, pointerTo, type Json, type JsonObject } from '../model/json.ts';
import { perSchema } from './per-schema.ts';

/** One place in a schema where a schema belongs. */
export interface Subschema {
  /** What stands there: an object, a boolean, or a mistake. */
  value: Json;
  /** `value` where it is an object, and otherwise an empty one. */
  schema: JsonObject;
  pointer: string;
  /** Absent for the root. */
  parent?: Subschema;
  /** The parent's keyword that holds it, such as "properties" or "anyOf". */
  keyword?: string;
  /** The parameter's name, where this is a property. */
  name?: string;
  /** Whether this is a property that its parent requires. */
  required: boolean;
}

/** How each keyword holds schemas: one, a list, or a map by name. `items` is a list in draft 7. */
const HOLDERS = new Map<string, 'one' | 'list' | 'map' | 'one or list'>([
  ['properties', 'map'],
  ['patternProperties', 'map'],
  ['dependentSchemas', 'map'],
  ['dependencies', 'map'],
  ['$defs', 'map'],
  ['definitions', 'map'],
  ['allOf', 'list'],
  ['anyOf', 'list'],
  ['oneOf', 'list'],
  ['prefixItems', 'list'],
  ['items', 'one or list'],
  ['additionalItems', 'one'],
  ['additionalProperties', 'one'],
  ['unevaluatedItems', 'one'],
  ['unevaluatedProperties', 'one'],
  ['contains', 'one'],
  ['contentSchema', 'one'],
  ['propertyNames', 'one'],
  ['not', 'one'],
  ['if', 'one'],
  ['then', 'one'],
  ['else', 'one'],
]);

const EMPTY: JsonObject = Object.freeze({});

function visit(
  found: Subschema[],
  value: Json,
  pointer: string,
  parent?: Subschema,
  keyword?: string,
  name?: string,
  required = false,
) {
  const schema = isJsonObject(value) ? value : EMPTY;
  const node: Subschema = { value, schema, pointer, parent, keyword, name, required };
  found.push(node);
  for (const key in schema) if (HOLDERS.has(key)) visitChildren(found, node, key);
}

function visitChildren(found: Subschema[], node: Subschema, keyword: string) {
  const holds = HOLDERS.get(keyword);
  const held = node.schema[keyword] as Json;
  const pointer = `${node.pointer}/${keyword}`;
  if (holds === 'map') {
    if (!isJsonObject(held)) return;
    const { required } = node.schema;
    const isProperties = keyword === 'properties';
    const requiredNames = isProperties && Array.isArray(required) ? new Set(required) : undefined;
    for (const key in held) {
      const child = held[key] as Json;
      // A dependency may also be a list of names.
      if (keyword === 'dependencies' && Array.isArray(child)) continue;
      const name = isProperties ? key : undefined;
      const place = /[~/]/.test(key) ? pointerTo(pointer, key) : `${pointer}/${key}`;
      visit(found, child, place, node, keyword, name, requiredNames?.has(key));
    }
  } else if (holds !== 'one' && Array.isArray(held)) {
    held.forEach((child, index) => visit(found, child, `${pointer}/${index}`, node, keyword));
  } else if (holds !== 'list') visit(found, held, pointer, node, keyword);
}

const walk = perSchema((root) => {
  const found: Subschema[] = [];
  visit(found, root, '');
  return found;
});

/** The root and every subschema, parents first. `$ref` is not followed, so each is met once. */
export function subschemasOf(root: Json | undefined): readonly Subschema[] {
  return isJsonObject(root) ? walk(root) : [];
}
