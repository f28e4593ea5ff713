import { childOf, type Json, type JsonObject } from '../model/json.ts';
import { isContainer, keysOf, preview, shortPathOf, walk, type Place } from './values.ts';

/** Each side is a preview, and absent where that side has no such member. */
export interface Difference {
  path: string;
  before?: string;
  after?: string;
}

export interface Comparison {
  differences: Difference[];
  count: number;
}

interface Pair {
  place: Place;
  before: Json | undefined;
  after: Json | undefined;
}

const MOST_DIFFERENCES = 50;
const CONTEXT = 30;

function* pairsOf(before: Json[] | JsonObject, after: Json[] | JsonObject, parent: Place): Generator<Pair> {
  const pairAt = (key: string | number) => ({
    place: { parent, key },
    before: childOf(before, key as string),
    after: childOf(after, key as string),
  });
  for (const key of keysOf(after)) yield pairAt(key);
  for (const key of keysOf(before)) if (!Object.hasOwn(after, key)) yield pairAt(key);
}

/** Two long texts are shown from just before where they part. */
function describe({ place, before, after }: Pair): Difference {
  let same = 0;
  if (typeof before === 'string' && typeof after === 'string') while (before[same] === after[same]) same++;
  const show = (value: Json | undefined) => {
    if (value === undefined) return undefined;
    return preview(same > 2 * CONTEXT ? `…${(value as string).slice(same - CONTEXT)}` : value);
  };
  return { path: shortPathOf(place), before: show(before), after: show(after) };
}

function isSameScalar({ before, after }: Pair): boolean {
  if (typeof before !== 'object' || typeof after !== 'object') return before === after;
  return !isContainer(before) && !isContainer(after) && JSON.stringify(before) === JSON.stringify(after);
}

/** The first places where two values differ. Lists are compared item by item; the order of keys is ignored. */
export function compare(earlier: Json | undefined, later: Json | undefined): Comparison {
  const differences: Difference[] = [];
  let count = 0;
  walk<Pair>({ place: undefined, before: earlier, after: later }, (pair) => {
    const { place, before, after } = pair;
    if (isContainer(before) && isContainer(after) && Array.isArray(before) === Array.isArray(after)) {
      return pairsOf(before, after, place);
    }
    if (!isSameScalar(pair) && ++count <= MOST_DIFFERENCES) differences.push(describe(pair));
    return undefined;
  });
  return { differences, count };
}
