import { isJsonObject, type Json, type JsonObject } from '../model/json.ts';
import { excerpt, showValue } from '../text/excerpt.ts';
import { draftOf } from './draft.ts';
import { KEYWORDS } from './keywords.ts';
import { patternFault } from './pattern.ts';
import { perSchema } from './per-schema.ts';
import { targetOfRef } from './resolve.ts';
import { IN_PLACE, refIntoRing } from './rings.ts';
import { subschemasOf, type Subschema } from './walk.ts';

const MOST_PROBLEMS = 10;

const isSchema = (value: Json | undefined) => isJsonObject(value) || typeof value === 'boolean';

/** Under an `$id` of its own, a part of the schema is the root of its pointers. */
function scopeOf(node: Subschema): JsonObject {
  return node.parent && typeof node.schema.$id !== 'string' ? scopeOf(node.parent) : node.schema;
}

function refFault(root: JsonObject, node: Subschema, ref: string): string | undefined {
  if (isSchema(targetOfRef(root, ref))) return undefined;
  if (ref.startsWith('#/') && isSchema(targetOfRef(scopeOf(node), ref))) return undefined;
  return ref.startsWith('#') ? 'points at no schema' : 'points outside the schema, where no agent looks';
}

function findProblems(root: JsonObject): string[] {
  const problems: string[] = [];
  const note = (pointer: string, fault: string) => {
    if (problems.length < MOST_PROBLEMS) problems.push(`${excerpt(pointer)} ${fault}`);
  };
  const notePattern = (pointer: string, pattern: string) => {
    const fault = patternFault(pattern);
    if (fault) note(pointer, `has ${showValue(pattern)}, which is no regular expression: ${fault}`);
  };
  const draft = draftOf(root);
  for (const node of subschemasOf(root)) {
    if (problems.length === MOST_PROBLEMS) return problems;
    const { value, schema, pointer } = node;
    if (!isSchema(value))
      note(pointer, `must be a schema, such as {"type": "string"}, not ${showValue(value)}`);
    for (const keyword in schema) {
      const given = schema[keyword] as Json;
      const demand = KEYWORDS.get(keyword)?.(given, draft);
      if (demand) note(`${pointer}/${keyword}`, `must be ${demand}, not ${showValue(given)}`);
    }
    const { pattern, patternProperties, $ref } = schema;
    if (typeof pattern === 'string') notePattern(`${pointer}/pattern`, pattern);
    if (isJsonObject(patternProperties)) {
      for (const key in patternProperties) notePattern(`${pointer}/patternProperties`, key);
    }
    const fault = typeof $ref === 'string' && refFault(root, node, $ref);
    if (fault) note(`${pointer}/$ref`, `${fault}: ${showValue($ref)}`);
  }
  const ring = refIntoRing(root, (keyword) => IN_PLACE.has(keyword));
  if (ring) note(`${ring.pointer}/$ref`, 'leads into a ring of references that never ends');
  return problems;
}

/** The first few places where a schema is no JSON Schema, each as a clause that starts with its pointer. */
export const schemaProblems = perSchema(findProblems);
