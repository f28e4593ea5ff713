import type { Json, JsonObject } from '../model/json.ts';
import { targetOfRef } from './resolve.ts';
import { subschemasOf, type Subschema } from './walk.ts';

/** The keywords whose subschemas apply to the same value as their parent. */
export const IN_PLACE = new Set<string | undefined>([
  'allOf',
  'anyOf',
  'oneOf',
  'not',
  'if',
  'then',
  'else',
  'dependentSchemas',
  'dependencies',
]);

/** A `$ref` from which the way leads into a ring, stepping through references and the keywords that `follows` picks. */
export function refIntoRing(root: JsonObject, follows: (keyword?: string) => boolean): Subschema | undefined {
  const nodes = subschemasOf(root);
  const refs = nodes.filter(({ schema }) => typeof schema.$ref === 'string');
  if (refs.length === 0) return undefined;
  const waysOut = new Map<Json, number>();
  const sources = new Map<Json | undefined, Json[]>(nodes.map(({ schema }) => [schema, []]));
  const link = (from: Json, to: Json | undefined) => {
    if (sources.get(to)?.push(from)) waysOut.set(from, (waysOut.get(from) ?? 0) + 1);
  };
  for (const { parent, keyword, schema } of nodes)
    if (parent && follows(keyword)) link(parent.schema, schema);
  for (const { schema } of refs) link(schema, targetOfRef(root, String(schema.$ref)));
  // Take away dead ends until only rings, and the ways into them, are left.
  const deadEnds = [...sources.keys()].filter((schema) => !waysOut.has(schema ?? null));
  for (const end of deadEnds) {
    for (const source of sources.get(end) ?? []) {
      const left = (waysOut.get(source) ?? 0) - 1;
      waysOut.set(source, left);
      if (left === 0) deadEnds.push(source);
    }
  }
  return refs.find(({ schema }) => waysOut.get(schema));
}
