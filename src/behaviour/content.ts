import { isJsonObject, parseJson, type Json, type JsonObject } from '../model/json.ts';
import { parseHead } from '../results/head.ts';

/** How much of a result or a response is read. */
export const EXAMINED_CHARACTERS = 100_000;
const DEEPEST = 24;
const JSON_START = /^\s*(?:\{\s*"|\[\s*["[{])/;
/** Keys that say nothing of what they hold. */
const WRAPPER =
  /^(?:data|results?|items|list|edges|nodes?|hits|rows|records|entries|values?|children|content|structuredContent|text)$/;

export interface Place<Value> {
  value: Value;
  /** The nearest key above that names the value: "reviews" for each of `{reviews: {items: […]}}`. */
  under: string;
  isInList: boolean;
}

/** Every string and object in a text, also inside MCP content and JSON in strings. */
export interface Content {
  head: string;
  texts: Place<string>[];
  records: Place<JsonObject>[];
}

function collect(content: Content, place: Place<Json>, depth: number): void {
  const { value, under, isInList } = place;
  if (depth > DEEPEST) return;
  if (typeof value === 'string') {
    const mayBeJson = JSON_START.test(value);
    const whole = mayBeJson ? parseJson(value) : undefined;
    const inner = whole ?? (mayBeJson ? parseHead(value) : undefined);
    if (inner !== undefined) collect(content, { value: inner, under, isInList: false }, depth + 1);
    // What starts as JSON may go on as prose.
    if (whole === undefined) content.texts.push({ value, under, isInList });
  } else if (Array.isArray(value)) {
    for (const item of value)
      if (typeof item !== 'number') collect(content, { value: item, under, isInList: true }, depth + 1);
  } else if (isJsonObject(value)) {
    content.records.push({ value, under, isInList });
    for (const key in value) {
      const child = value[key] as Json;
      if (typeof child !== 'string' && typeof child !== 'object') continue;
      collect(
        content,
        { value: child, under: WRAPPER.test(key) ? under : key, isInList: isInList && key === 'node' },
        depth + 1,
      );
    }
  }
}

/** The start of a JSON text as a value, and of any other text as it is. */
export function parseStart(text: string): Json {
  const head = text.slice(0, EXAMINED_CHARACTERS);
  return parseJson(head) ?? (/^\s*["[{]/.test(head) ? parseHead(head) : undefined) ?? head;
}

/** Reads the start of `text`, which is JSON where `isJson`, and is itself called `name`. */
export function readContent(text: string, isJson: boolean, name: string): Content {
  const head = text.slice(0, EXAMINED_CHARACTERS);
  const content: Content = { head, texts: [], records: [] };
  const value = isJson ? parseStart(head) : head;
  collect(content, { value, under: name, isInList: false }, 0);
  return content;
}
