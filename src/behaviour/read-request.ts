import type { RequestEffect } from '../model/call.ts';
import { childOf, isJsonObject, parseJson, type Json, type JsonObject } from '../model/json.ts';
import { parseStart } from './content.ts';
import { operationOf, type Operation } from './graphql.ts';
import { plainWords } from './naming.ts';

/** A request taken apart once, for all the signs that judge it. */
export interface ReadRequest {
  effect: RequestEffect;
  host: string;
  /** The words of each segment of the path. */
  segments: string[][];
  /** The URL's parameters with the body's fields, once for each member of a batch. */
  messages: JsonObject[];
  graphQl: Operation[];
  /** The answer to a POST that succeeded: JSON as a value, anything else as text. */
  answer?: Json;
}

const LONGEST_URL = 20_000;
const MOST_SEGMENTS = 12;
const MOST_MESSAGES = 100;
const MULTIPART_FIELD = /; name="([^"\r\n]{1,100})"\r?\n\r?\n(.*)/g;
const FORM_START = /^[\w.%[\]-]{1,100}=/;

function readBody(body: string): Json {
  if (FORM_START.test(body)) return Object.fromEntries(new URLSearchParams(body));
  if (!body.startsWith('--'))
    return parseJson(body) ?? (/^[[{]+"/.test(body) ? parseStart(body) : { graphQlDocument: body });
  const fields = Array.from(body.matchAll(MULTIPART_FIELD), ([, name = '', value = '']) => [name, value]);
  const form = Object.fromEntries(fields) as Record<string, string>;
  // A GraphQL upload has its JSON in this field.
  return parseJson(form.operations ?? '') ?? form;
}

function decodeSegment(segment: string): string {
  return new URLSearchParams(`s=${segment}`).get('s') ?? segment;
}

function readAnswer({ method, status, responseBody }: RequestEffect): Json | undefined {
  if (method === 'GET' || status < 200 || status > 299 || responseBody === undefined) return undefined;
  return parseStart(responseBody);
}

export function readRequest(effect: RequestEffect): ReadRequest {
  const address = effect.url.slice(0, LONGEST_URL);
  const url = URL.canParse(address) ? new URL(address) : undefined;
  const parameters = Object.fromEntries(url?.searchParams ?? []);
  const body = effect.requestBody ? readBody(effect.requestBody) : {};
  const members = Array.isArray(body) && body.length > 0 ? body.slice(0, MOST_MESSAGES) : [body];
  const messages = members.map((member) => ({ ...parameters, ...(isJsonObject(member) && member) }));
  const segments = (url?.pathname.split('/') ?? []).slice(-MOST_SEGMENTS).map(decodeSegment).map(plainWords);
  return {
    effect,
    host: url?.hostname ?? '',
    segments: segments.filter((words) => words.length > 0),
    messages,
    graphQl: messages.flatMap((message) => operationOf(message) ?? []),
    answer: readAnswer(effect),
  };
}

/** The first of `keys` that has a text in `message`. */
export function textAt(message: Json | undefined, keys: string[]): string | undefined {
  return keys.map((key) => childOf(message, key)).find((value) => typeof value === 'string');
}

/** The keys of an object without case or separators, so that `page_size` is `pagesize`. */
export function plainKeys(value: Json | undefined): string[] {
  const keys = isJsonObject(value) ? Object.keys(value).slice(0, MOST_MESSAGES) : [];
  return keys.map((key) => plainWords(key).join(''));
}
