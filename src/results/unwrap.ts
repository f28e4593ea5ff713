import { childOf, isJsonObject, parseJson, type Json, type JsonObject } from '../model/json.ts';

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

const MOST_WRAPPINGS = 8;

function jsonInside(text: string): Json | undefined {
  return /^\s*[[{]/.test(text) ? parseJson(text) : undefined;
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

function openContent(envelope: JsonObject, parts: JsonObject[], result: Unwrapped): Json {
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
  return values.map((value) => (typeof value === 'string' ? (jsonInside(value) ?? value) : value));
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
function openOne(result: Unwrapped): [Wrapping, Json] | undefined {
  const { value } = result;
  if (typeof value === 'string') {
    const inner = jsonInside(value);
    return inner === undefined ? undefined : ['JSON in a string', inner];
  }
  if (!isJsonObject(value)) return undefined;
  if (Array.isArray(value.content) && value.content.every(isContentPart)) {
    if (value.content.length > 0 || 'isError' in value || 'structuredContent' in value)
      return ['MCP content', openContent(value, value.content, result)];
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
export function unwrapResult(text: string, isJson: boolean): Unwrapped {
  const parsed = isJson ? parseJson(text) : undefined;
  const result: Unwrapped = { value: parsed === undefined ? text : parsed, wrappings: [], images: [] };
  while (result.wrappings.length < MOST_WRAPPINGS) {
    const opened = openOne(result);
    if (!opened) break;
    result.wrappings.push(opened[0]);
    result.value = opened[1];
  }
  return result;
}

const ERROR_MARK = /isError\\*"\s*:\s*true|"error\\*"|success\\*"\s*:\s*false/;
const EDGE = 4_000;

/** The error that a result reports. An envelope's keys stand before or after its load, so most results need no parsing. */
export function envelopeError(text: string, isJson: boolean): Unwrapped['error'] {
  const mayReport = ERROR_MARK.test(text.slice(0, EDGE)) || ERROR_MARK.test(text.slice(-EDGE));
  return mayReport ? unwrapResult(text, isJson).error : undefined;
}
