import { parseJson, pointerTo, type Json, type JsonObject } from '../model/json.ts';
import { excerpt } from '../text/excerpt.ts';

declare const JSON: typeof globalThis.JSON & { rawJSON(text: string): Json };

const LONG_INTEGER = /(?<![\w."])\d{16}/;
const PREVIEWED_MEMBERS = 4;
const KEYS_IN_SHORT_PATH = 8;

const keepDigits = (_key: string, value: Json, context?: { source?: string }) =>
  typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER && context?.source
    ? JSON.rawJSON(context.source)
    : value;

/** Like `parseJson`, but an id too long for a double keeps its digits, as raw JSON. */
export function parseExactly(text: string): Json | undefined {
  if (!LONG_INTEGER.test(text)) return parseJson(text);
  try {
    return JSON.parse(text, keepDigits) as Json;
  } catch {
    // A reviver recurses, so it fails on very deep values too.
    return parseJson(text);
  }
}

/** Raw JSON is the one object without a prototype. */
export function isContainer(value: Json | undefined): value is Json[] | JsonObject {
  return typeof value === 'object' && value !== null && Object.getPrototypeOf(value) !== null;
}

export type ValueKind = 'string' | 'number' | 'keyword' | 'container';

export function kindOf(value: Json): ValueKind {
  if (isContainer(value)) return 'container';
  if (typeof value === 'string') return 'string';
  return value === null || typeof value === 'boolean' ? 'keyword' : 'number';
}

function brief(value: Json, length: number): string {
  if (typeof value === 'string') return `"${excerpt(value, length)}"`;
  if (!isContainer(value)) return excerpt(JSON.stringify(value), length);
  return Array.isArray(value) ? `Array(${value.length})` : '{…}';
}

/** One short line for a value of any size or depth. */
export function preview(value: Json): string {
  if (!isContainer(value)) return brief(value, 160);
  const members = Array.isArray(value)
    ? value.slice(0, PREVIEWED_MEMBERS + 1).map((item) => brief(item, 24))
    : Object.keys(value)
        .slice(0, PREVIEWED_MEMBERS + 1)
        .map((key) => `${excerpt(key, 24)}: ${brief(value[key] ?? null, 24)}`);
  const listed = members.fill('…', PREVIEWED_MEMBERS).join(', ');
  return Array.isArray(value) ? `${value.length > 1 ? `(${value.length}) ` : ''}[${listed}]` : `{${listed}}`;
}

/** Where a value is, as a chain up to the root, which is `undefined`. A walk shares the chain's upper part. */
export type Place = { parent: Place; key: string | number } | undefined;

export function pathOf(place: Place): string {
  let path = '';
  for (let at = place; at; at = at.parent) path = pointerTo('', at.key) + path;
  return path;
}

export function shortPathOf(place: Place, keys = KEYS_IN_SHORT_PATH): string {
  if (!place) return '';
  return keys === 0 ? '…' : pointerTo(shortPathOf(place.parent, keys - 1), excerpt(String(place.key), 60));
}

/** An array's indices are not listed: it may have millions. */
export function* keysOf(container: Json[] | JsonObject): Generator<string | number> {
  yield* Array.isArray(container) ? container.keys() : Object.keys(container);
}

/** Visits `first` and, in document order, all that `visit` gives for each. It does not recurse. */
export function walk<Item>(first: Item, visit: (item: Item) => Iterator<Item> | undefined): void {
  const stack: Iterator<Item>[] = [[first].values()];
  for (let top = stack.at(-1); top; top = stack.at(-1)) {
    const next = top.next();
    const children = next.done ? void stack.pop() : visit(next.value);
    if (children) stack.push(children);
  }
}
