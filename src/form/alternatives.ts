import { childOf, isJsonObject, listOf, type Json, type JsonObject } from '../model/json.ts';
import { canonicalJson } from '../schema/canonical.ts';
import { targetOfRef } from '../schema/resolve.ts';

/** For one value's schema. References that double at each level end here. */
const MOST_STEPS = 2_000;
const MOST_ALTERNATIVES = 64;

/** One way to satisfy a schema, with no `$ref`, `allOf` or union left at its top, and at most one type. */
export interface Alternative {
  schema: JsonObject;
  /** The titles of constants, by their canonical JSON. */
  titles: ReadonlyMap<string, string>;
  /** What its own branch of a union is called. */
  name?: string;
}

const both = (a: Json, b: Json): Json => ({ allOf: [a, b] });
const tighter = (pick: (a: number, b: number) => number) => (a: Json, b: Json) =>
  typeof a === 'number' && typeof b === 'number' ? pick(a, b) : a;

function commonTypes(a: Json, b: Json): Json {
  const [ours, theirs] = [[a].flat(), [b].flat()];
  const allows = (types: Json[], type: Json) =>
    types.includes(type) || (type === 'integer' && types.includes('number'));
  return [...new Set([...ours, ...theirs])].filter((type) => allows(ours, type) && allows(theirs, type));
}

function commonChoices(a: Json, b: Json): Json {
  const theirs = new Set(listOf(b).map(canonicalJson));
  return listOf(a).filter((choice) => theirs.has(canonicalJson(choice)));
}

function allProperties(a: Json, b: Json): Json {
  if (!isJsonObject(a) || !isJsonObject(b)) return a;
  const theirs = Object.entries(b).map(([key, schema]): [string, Json] => {
    const ours = childOf(a, key);
    return [key, ours === undefined ? schema : both(ours, schema)];
  });
  return { ...a, ...Object.fromEntries(theirs) };
}

/** How a keyword that two parts state is joined. For the others, the outer part's word stands. */
const JOINS = new Map<string, (a: Json, b: Json) => Json>([
  ['type', commonTypes],
  ['enum', commonChoices],
  ['properties', allProperties],
  ['required', (a, b) => [...listOf(a), ...listOf(b)]],
  ['items', (a, b) => (Array.isArray(a) || Array.isArray(b) ? a : both(a, b))],
  ...['minimum', 'exclusiveMinimum', 'minLength', 'minItems'].map((key) => [key, tighter(Math.max)] as const),
  ...['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'].map((key) => [key, tighter(Math.min)] as const),
]);

function join(outer: JsonObject, inner: JsonObject): JsonObject {
  const joined = { ...inner, ...outer };
  for (const [keyword, joinBoth] of JOINS) {
    const [a, b] = [outer[keyword], inner[keyword]];
    if (a !== undefined && b !== undefined) joined[keyword] = joinBoth(a, b);
  }
  return joined;
}

const isConstant = (branch: Json): branch is JsonObject & { const: Json } =>
  isJsonObject(branch) && branch.const !== undefined;

function nameOf(branch: Json): string | undefined {
  if (!isJsonObject(branch)) return undefined;
  if (typeof branch.title === 'string') return branch.title;
  return typeof branch.$ref === 'string'
    ? /\/([^/]*[a-z][^/]*)$/i.exec(branch.$ref.slice(-80))?.[1]
    : undefined;
}

function byType(alternative: Alternative): Alternative[] {
  const { schema } = alternative;
  if (schema.type === undefined) return [alternative];
  const types = new Set([schema.type, schema.nullable === true ? 'null' : []].flat());
  if (types.has('number')) types.delete('integer');
  return [...types].map((type) => ({ ...alternative, schema: { ...schema, type } }));
}

/** The ways to satisfy `schema`, or `undefined` where it is malformed or there are too many to offer. */
export function alternativesOf(root: JsonObject, schema: Json): Alternative[] | undefined {
  const found: Alternative[] = [];
  let steps = 0;

  /** `parts` must all hold, and so must one branch of each of `unions`. */
  function expand(
    start: Alternative,
    parts: (Json | undefined)[],
    unions: Json[][],
    met: Set<Json>,
  ): boolean {
    let { schema: joined, titles } = start;
    for (const part of parts) {
      if (++steps > MOST_STEPS) return false;
      if (part === false) return true;
      if (part === true) continue;
      if (!isJsonObject(part)) return false;
      if (met.has(part)) continue;
      met.add(part);
      const { $ref, allOf, anyOf, oneOf, const: constant, ...own } = part;
      // Joining copies properties and choices, so a large part counts for more.
      if (met.size > 1)
        steps += (Object.keys(joined.properties ?? {}).length + listOf(joined.enum).length) / 100;
      joined = join(joined, constant === undefined ? own : { ...own, enum: [constant] });
      if (typeof $ref === 'string') parts.push(targetOfRef(root, $ref));
      for (const inner of listOf(allOf)) parts.push(inner);
      for (const branches of [listOf(anyOf), listOf(oneOf)].filter(({ length }) => length > 0)) {
        if (!branches.every(isConstant)) unions.push(branches);
        else {
          joined = join(joined, { enum: branches.map((branch) => branch.const) });
          const titled = branches.filter(({ title }) => typeof title === 'string');
          titles = new Map([
            ...titles,
            ...titled.map((one) => [canonicalJson(one.const), `${one.title}`] as const),
          ]);
        }
      }
    }
    const [union, ...others] = unions;
    const here = { ...start, schema: joined, titles };
    if (!union) return found.push(...byType(here).slice(0, MOST_ALTERNATIVES + 1)) <= MOST_ALTERNATIVES;
    return union.every((branch) =>
      expand({ ...here, name: nameOf(branch) ?? here.name }, [branch], [...others], new Set(met)),
    );
  }

  return expand({ schema: {}, titles: new Map() }, [schema], [], new Set()) ? found : undefined;
}
