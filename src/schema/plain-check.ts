import { childOf, isJsonObject, listOf, type Json, type JsonObject } from '../model/json.ts';
import { canonicalJson } from './canonical.ts';
import { targetOfRef } from './resolve.ts';
import { fitsType } from './types.ts';

/** For one schema, whatever the number of its defaults. Past it, values pass. */
const MOST_STEPS = 20_000;
const DEEPEST = 32;

type Bound = [
  keyword: string,
  sizeOf: (value: Json) => number | false,
  breaks: (size: number, bound: number) => boolean,
];
const amount = (value: Json) => typeof value === 'number' && value;
const length = (value: Json) => typeof value === 'string' && value.length < 1000 && [...value].length;
const itemCount = (value: Json) => Array.isArray(value) && value.length;
const below = (size: number, bound: number) => size < bound;
const above = (size: number, bound: number) => size > bound;
const BOUNDS: Bound[] = [
  ['minimum', amount, below],
  ['maximum', amount, above],
  ['exclusiveMinimum', amount, (size, bound) => size <= bound],
  ['exclusiveMaximum', amount, (size, bound) => size >= bound],
  ['multipleOf', amount, (size, step) => Math.abs(size / step - Math.round(size / step)) > 1e-9],
  ['minLength', length, below],
  ['maxLength', length, above],
  ['minItems', itemCount, below],
  ['maxItems', itemCount, above],
];

/**
 * Makes a check that names a keyword which a value surely breaks. It knows only keywords that can be
 * judged at once and without running a pattern, so it may miss a fault but never invents one.
 */
export function plainChecker(root: JsonObject): (schema: Json, value: Json) => string | undefined {
  let steps = 0;

  function isAmong(value: Json, choices: Json[]): boolean {
    steps += choices.length / 100;
    if (typeof value !== 'object' || value === null) return choices.includes(value);
    const text = canonicalJson(value);
    return choices.some((choice) => {
      const other = canonicalJson(choice);
      steps += (text.length + other.length) / 20;
      return other === text;
    });
  }

  function brokenHere(schema: JsonObject, value: Json): string | undefined {
    if (!fitsType(schema, value)) return 'type';
    if (Array.isArray(schema.enum) && !isAmong(value, schema.enum)) return 'enum';
    if (schema.const !== undefined && !isAmong(value, [schema.const])) return 'const';
    const lacks = (name: Json) =>
      ++steps < MOST_STEPS && typeof name === 'string' && childOf(value, name) === undefined;
    if (isJsonObject(value) && listOf(schema.required).some(lacks)) return 'required';
    return BOUNDS.find(([keyword, sizeOf, breaks]) => {
      const bound = schema[keyword];
      const size = typeof bound === 'number' && sizeOf(value);
      return size !== false && breaks(size, Number(bound));
    })?.[0];
  }

  function* parts(schema: JsonObject, value: Json): Generator<[Json | undefined, Json]> {
    if (typeof schema.$ref === 'string') yield [targetOfRef(root, schema.$ref), value];
    for (const part of listOf(schema.allOf)) yield [part, value];
    if (Array.isArray(value) && !schema.prefixItems) for (const item of value) yield [schema.items, item];
    if (isJsonObject(value))
      for (const key in value) yield [childOf(schema.properties, key), value[key] as Json];
  }

  function broken(schema: Json | undefined, value: Json, depth: number): string | undefined {
    if (++steps > MOST_STEPS || depth > DEEPEST || !isJsonObject(schema)) return undefined;
    const keyword = brokenHere(schema, value);
    if (keyword) return keyword;
    for (const [part, child] of parts(schema, value)) {
      const inPart = broken(part, child, depth + 1);
      if (inPart || steps > MOST_STEPS) return inPart;
    }
    return ['anyOf', 'oneOf'].find(
      (union) => schema[union] && listOf(schema[union]).every((branch) => broken(branch, value, depth + 1)),
    );
  }

  return (schema, value) => broken(schema, value, 0);
}
