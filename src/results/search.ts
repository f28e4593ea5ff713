import type { Json, JsonObject } from '../model/json.ts';
import { isContainer, keysOf, walk, type Place } from './values.ts';

export interface Located {
  place: Place;
  value: Json;
}

const MOST_MATCHES = 100;

/** Matches the text as it is, in any case. */
export function patternOf(query: string): RegExp {
  return new RegExp(query.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'), 'i');
}

function* membersOf(container: Json[] | JsonObject, parent: Place): Generator<Located> {
  for (const key of keysOf(container)) {
    yield { place: { parent, key }, value: (container as JsonObject)[key] ?? null };
  }
}

/** The first members whose key or value holds the query, and how many there are in all. */
export function search(root: Json, query: string): { matches: Located[]; count: number } {
  const pattern = patternOf(query);
  const matches: Located[] = [];
  let count = 0;
  walk<Located>({ place: undefined, value: root }, (member) => {
    const { place, value } = member;
    const text = isContainer(value) ? '' : typeof value === 'string' ? value : JSON.stringify(value);
    const isMatch = pattern.test(text) || (typeof place?.key === 'string' && pattern.test(place.key));
    if (isMatch && ++count <= MOST_MATCHES) matches.push(member);
    return isContainer(value) ? membersOf(value, place) : undefined;
  });
  return { matches, count };
}
