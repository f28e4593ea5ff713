import { pointerTo, type Json } from '../../model/json.ts';
import type { ToolDefinition } from '../../model/tool.ts';
import { excerpt } from '../../text/excerpt.ts';

const PARTS = ['name', 'title', 'description', 'inputSchema', 'outputSchema', 'annotations'] as const;
const MOST_FOUND = 5;

/** These are most of a schema's strings, and need no search. */
const KEYWORDS = new Set([
  'type',
  'object',
  'string',
  'properties',
  'description',
  'required',
  'number',
  'boolean',
]);

function addTexts(value: Json | undefined, texts: string[]) {
  if (typeof value === 'string' && !KEYWORDS.has(value)) texts.push(value);
  if (typeof value !== 'object' || value === null) return;
  if (Array.isArray(value)) return value.forEach((item) => addTexts(item, texts));
  for (const key in value) {
    addTexts(key, texts);
    addTexts(value[key], texts);
  }
}

function* placedTexts(value: Json | undefined, pointer: string): Generator<[pointer: string, text: string]> {
  if (typeof value === 'string') yield [pointer, value];
  if (typeof value !== 'object' || value === null) return;
  for (const [key, child] of Object.entries(value)) {
    yield [pointerTo(pointer, key), key];
    yield* placedTexts(child, pointerTo(pointer, key));
  }
}

const joinedTexts = new WeakMap<ToolDefinition, string>();

function allTextOf(definition: ToolDefinition): string {
  let joined = joinedTexts.get(definition);
  if (joined === undefined) {
    const texts: string[] = [];
    PARTS.forEach((part) => addTexts(definition[part], texts));
    joinedTexts.set(definition, (joined = texts.join('\n')));
  }
  return joined;
}

/**
 * Applies `find` to every string that reaches the model: keys, choices and defaults as well as descriptions.
 * Nearly all tools are clean, so one search of the whole comes before any search for the place.
 */
export function findInTexts<Found>(definition: ToolDefinition, find: (text: string) => Found | undefined) {
  const results: { place: string; found: Found }[] = [];
  if (find(allTextOf(definition)) === undefined) return results;
  for (const part of PARTS) {
    for (const [pointer, text] of placedTexts(definition[part], '')) {
      const found = find(text);
      if (found === undefined) continue;
      if (results.push({ place: pointer ? `${part} at ${excerpt(pointer)}` : part, found }) === MOST_FOUND)
        return results;
    }
  }
  return results;
}
