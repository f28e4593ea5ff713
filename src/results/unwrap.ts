import { childOf, isJsonObject, parseJson, type Json, type JsonObject } from '../model/json.ts';
import { parseHead } from './head.ts';

export type Wrapping = 'JSON in a string' | 'MCP content' | 'status envelope' | 'success envelope';

export interface Unwrapped {
  /** What is left inside all wrappings. */
  value: Json;
  /** Outermost first. */
  wrappings: Wrapping[];
  /** Base64 images of MCP content. */
  images: { mimeType: string; data: string }[];
  error?: { message: string; retryable: boolean };
}

type Parse = (text: string) => Json | undefined;

const MOST_WRAPPINGS = 8;

function jsonInside(text: string, parse: Parse): Json | undefined {
  return /^\s*[[{]/.test(text) ? parse(text) : undefined;
}

function errorOf(envelope: JsonObject, detail: Json | undefined): Unwrapped['error'] {
  const message = [detail, childOf(detail, 'message'), envelope.message].find(
    (candidate) => typeof candidate === 'string',
  );
  return {
    message: message ?? 'The tool reported an error without a message.',
    retryable: childOf(detail, 'isRetryable') === true || envelope.isRetryable === true,
  };
}

function openContent(envelope: JsonObject, parts: JsonObject[], result: Unwrapped, parse: Parse): Json {
  const values: Json[] = [];
  for (const part of parts) {
    const { type, text, data, mimeType } = part;
    if (type === 'image' && typeof data === 'string' && typeof mimeType === 'string') {
      result.images.push({ mimeType, data });
    } else values.push(type === 'text' && typeof text === 'string' ? text : part);
  }
  if (envelope.isError === true) {
    const message = values.filter((value) => typeof value === 'string').join('\n');
    result.error = errorOf(envelope, message || undefined);
  }
  if (values.length === 0 && envelope.structuredContent !== undefined) return envelope.structuredContent;
  if (values.length === 1) return values[0] ?? null;
  return values.map((value) => (typeof value === 'string' ? (jsonInside(value, parse) ?? value) : value));
}

const MCP_PART_TYPES: unknown[] = ['text', 'image', 'audio', 'resource', 'resource_link'];
const isContentPart = (part: Json): part is JsonObject =>
  isJsonObject(part) && MCP_PART_TYPES.includes(part.type);

const ERROR_KEYS = new Set(['error', 'message', 'code', 'details', 'hint', 'status', 'ok']);

function reportsError(value: JsonObject): boolean {
  if (value.success === false || value.isError === true) return true;
  const keys = Object.keys(value);
  // `status: "error"` alone may describe a build or an order. An envelope also says what went wrong.
  if (value.status === 'error') return 'error' in value || 'message' in value || keys.length === 1;
  // Beside data, `error` may be a field of that data, such as a margin or a job's last failure.
  const hasError = Boolean(value.error) && typeof value.error !== 'number';
  return hasError && (value.ok === false || keys.every((key) => ERROR_KEYS.has(key)));
}

/** Takes off one wrapping, if `result.value` has one that holds a value. */
function openOne(result: Unwrapped, parse: Parse): [Wrapping, Json] | undefined {
  const { value } = result;
  if (typeof value === 'string') {
    const inner = jsonInside(value, parse);
    return inner === undefined ? undefined : ['JSON in a string', inner];
  }
  if (!isJsonObject(value)) return undefined;
  if (Array.isArray(value.content) && value.content.every(isContentPart)) {
    if (value.content.length > 0 || 'isError' in value || 'structuredContent' in value)
      return ['MCP content', openContent(value, value.content, result, parse)];
  }
  // Inside a successful envelope, such keys describe the data.
  const insideEnvelope = result.wrappings.some((wrapping) => wrapping.endsWith('envelope'));
  if (insideEnvelope) return undefined;
  if (reportsError(value)) {
    // MCP's `isError` may already have taken the whole JSON text for a message.
    result.error = errorOf(value, value.error);
    return undefined;
  }
  if (value.status === 'success' && value.data !== undefined) return ['status envelope', value.data];
  if (value.success === true && value.result !== undefined) return ['success envelope', value.result];
  return undefined;
}

/** `text` is a result as recorded: the string itself, or JSON text where `isJson`. */
export function unwrapResult(text: string, isJson: boolean, parse: Parse = parseJson): Unwrapped {
  const parsed = isJson ? parse(text) : undefined;
  const result: Unwrapped = { value: parsed === undefined ? text : parsed, wrappings: [], images: [] };
  while (result.wrappings.length < MOST_WRAPPINGS) {
    const opened = openOne(result, parse);
    if (!opened) break;
    result.wrappings.push(opened[0]);
    result.value = opened[1];
  }
  return result;
}

const ERROR_MARK = /isError\\*"\s*:\s*true|"error\\*"|success\\*"\s*:\s*false/;
const EDGE = 4_000;
/** Parsing more than this at once would stall the panel. */
const LONGEST_PARSED = 500_000;

/** The whole members with which the JSON text of an object ends. */
function closingMembers(tail: string): JsonObject {
  for (const { index } of tail.matchAll(/,\s*"/g)) {
    const members = parseJson(`{${tail.slice(index + 1)}`);
    if (isJsonObject(members)) return members;
  }
  return {};
}

/** Reads the keys before and after a long result's load, and none of the load. */
function errorAtEdges(text: string, isJson: boolean): Unwrapped['error'] {
  const tail = text.slice(-EDGE);
  // The end of JSON that stands in a string, as it does in MCP content.
  const quotedTail = /,(?:\s|\\n)*\\"(?:[^"\\]|\\.)*\}(?=")/.exec(tail)?.[0] ?? '';
  const tails = [tail, String(parseJson(`"${quotedTail}"`))];
  return unwrapResult(text.slice(0, EDGE), isJson, (head) => {
    const whole = parseJson(head);
    if (whole !== undefined) return whole;
    const start = parseHead(head);
    const end = closingMembers(tails.shift() ?? '');
    return isJsonObject(start) ? { ...start, ...end } : start;
  }).error;
}

/** The error that a result reports. An envelope's keys stand before or after its load, so most results need no parsing. */
export function envelopeError(text: string, isJson: boolean): Unwrapped['error'] {
  if (!ERROR_MARK.test(text.slice(0, EDGE)) && !ERROR_MARK.test(text.slice(-EDGE))) return undefined;
  return text.length > LONGEST_PARSED ? errorAtEdges(text, isJson) : unwrapResult(text, isJson).error;
}
