import { branchFor } from '../form/fit.ts';
import { formatSample, numberAt } from '../form/samples.ts';
import { shapeOfArguments, type Shape } from '../form/shape.ts';
import { startingArguments, startingValue } from '../form/starting-value.ts';
import { childOf, isJsonObject, type Json, type JsonObject } from '../model/json.ts';
import { plainChecker } from '../schema/plain-check.ts';

export const MOST_CASES = 40;
const MOST_FIELDS = 200;
const DEEPEST = 3;
const LONGEST_MADE = 10_000;
const WORD = 'test';

export interface ProbeCase {
  /** The keys that lead to the field. None for the arguments as a whole. */
  keys: string[];
  /** What is wrong with it: "missing", "above the maximum". */
  fault: string;
  /** What it is given. Absent for a field that is left out. */
  value?: Json;
  /** The whole arguments, as JSON text. */
  args: string;
  /** The schema lets it pass, so accepting it is no fault. */
  isAllowed: boolean;
}

type Spoiling = [fault: string, value: Json | undefined];

function* outOfRange(root: JsonObject, shape: Shape): Generator<Spoiling> {
  const at = (keyword: string) => numberAt(shape.schema, keyword);
  const [low, high] = [at('minimum'), at('maximum')];
  const [shortest = 0, longest = Infinity, mostItems = Infinity] = [
    at('minLength'),
    at('maxLength'),
    at('maxItems'),
  ];
  if (shape.kind === 'number') {
    const below = at('exclusiveMinimum') ?? (low === undefined ? undefined : low - 1);
    const above = at('exclusiveMaximum') ?? (high === undefined ? undefined : high + 1);
    if (below !== undefined) yield ['below the minimum', below];
    if (above !== undefined) yield ['above the maximum', above];
  } else if (shape.kind === 'string') {
    if (longest < LONGEST_MADE) yield ['too long', 'x'.repeat(Math.max(0, longest) + 1)];
    if (shortest > 1) yield ['too short', 'x'];
    if (formatSample(shape.schema)) yield ['wrong format', WORD];
  } else if (shape.kind === 'choice' && shape.schema.type !== 'boolean') {
    const numbers = shape.choices.map(({ value }) => value).filter((value) => typeof value === 'number');
    yield [
      'not a choice',
      numbers.length > 0 ? numbers.reduce((a, b) => Math.max(a, b)) + 1 : 'no-such-choice',
    ];
  } else if (shape.kind === 'array' && mostItems < MOST_FIELDS) {
    const item = startingValue(root, shape.item(0), WORD);
    yield ['too many items', Array.from({ length: mostItems + 1 }, () => item)];
  }
}

function* spoilings(root: JsonObject, shape: Shape, isRequired: boolean): Generator<Spoiling> {
  if (isRequired) yield ['missing', undefined];
  const check = plainChecker(root);
  const takesText = shape.kind === 'string' || shape.schema.type === 'string';
  const wrong = [...(takesText ? [] : [WORD]), 12345, true].find((value) => check(shape.schema, value));
  if (wrong !== undefined) yield ['wrong type', wrong];
  yield* outOfRange(root, shape);
  const needsSome = isRequired || numberAt(shape.schema, shape.kind === 'array' ? 'minItems' : 'minLength');
  if (needsSome && shape.kind === 'string') yield ['empty', ''];
  if (needsSome && shape.kind === 'array') yield ['empty', []];
}

function withProperty(object: JsonObject, key: string, value: Json | undefined): JsonObject {
  if (value !== undefined) return { ...object, [key]: value };
  return Object.fromEntries(Object.entries(object).filter(([other]) => other !== key));
}

interface Target {
  keys: string[];
  shape: Shape;
  isRequired: boolean;
  value: Json | undefined;
  /** Another branch may allow what this one forbids. */
  isInUnion: boolean;
  /** The whole arguments, with this field set to a value. */
  put(value: Json | undefined): Json;
}

/** Outer fields first. An object or list that the arguments lack is made up, to reach the fields inside. */
function targetsOf(root: JsonObject, base: Json): Target[] {
  const targets: Target[] = [
    {
      keys: [],
      isInUnion: false,
      shape: shapeOfArguments(root),
      isRequired: true,
      value: base,
      put: (value) => value ?? {},
    },
  ];
  for (const target of targets) {
    const { keys, shape: declared, value, put } = target;
    const isInUnion = target.isInUnion || declared.kind === 'union';
    if (keys.length === DEEPEST || targets.length > MOST_FIELDS) break;
    const shape = declared.kind === 'union' ? declared.branches[branchFor(declared, value)] : declared;
    if (shape?.kind === 'array') {
      const [first, ...others] = Array.isArray(value) ? value : [];
      targets.push({
        keys: [...keys, '0'],
        isInUnion,
        shape: shape.item(0),
        isRequired: false,
        value: first,
        put: (item = null) => put([item, ...others]),
      });
    } else if (shape?.kind === 'object') {
      const made = isJsonObject(value) ? value : startingValue(root, shape, WORD);
      const object = isJsonObject(made) ? made : {};
      for (const { key, isRequired, shape: shapeOf } of [...shape.properties.values()].slice(
        0,
        MOST_FIELDS,
      )) {
        targets.push({
          keys: [...keys, key],
          isInUnion,
          shape: shapeOf(),
          isRequired,
          value: childOf(object, key),
          put: (child) => put(withProperty(object, key, child)),
        });
      }
    }
  }
  return targets.slice(1);
}

/** The user's arguments, with a word in the place of blanks, so that each case is wrong in one way only. */
function baseOf(root: JsonObject, given: Json | undefined): Json {
  const made = startingArguments(root, WORD);
  const fill = (mine: Json | undefined, sample: Json | undefined): Json | undefined => {
    if (!isJsonObject(mine)) return mine === undefined || mine === '' ? (sample ?? mine) : mine;
    return Object.fromEntries(
      Object.entries(mine).map(([key, child]) => [key, fill(child, childOf(sample, key)) ?? child]),
    );
  };
  const filled = isJsonObject(given) ? (fill(given, made) ?? made) : made;
  return plainChecker(root)(root, filled) ? made : filled;
}

/** Arguments that are each wrong in one way. Where there are too many, every field gets its first before any its second. */
export function probeCases(
  root: JsonObject,
  given: Json | undefined,
): { cases: ProbeCase[]; isCut: boolean } {
  const candidates = targetsOf(root, baseOf(root, given)).flatMap((target, order) =>
    [...spoilings(root, target.shape, target.isRequired)].map((spoiling, turn) => ({
      target,
      spoiling,
      order,
      turn,
    })),
  );
  const byArgs = new Map<string, ProbeCase & { order: number }>();
  let isCut = false;
  for (const { target, spoiling, order } of candidates.sort((a, b) => a.turn - b.turn)) {
    isCut = byArgs.size === MOST_CASES;
    if (isCut) break;
    const [fault, value] = spoiling;
    const args = target.put(value);
    // The plain checker knows no formats.
    const isAllowed = (fault !== 'wrong format' || target.isInUnion) && !plainChecker(root)(root, args);
    const text = JSON.stringify(args);
    if ((!isAllowed || fault === 'empty') && !byArgs.has(text))
      byArgs.set(text, { keys: target.keys, fault, value, args: text, isAllowed, order });
  }
  return { cases: [...byArgs.values()].sort((a, b) => a.order - b.order), isCut };
}
