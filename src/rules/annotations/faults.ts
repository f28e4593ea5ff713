import { childOf, isJsonObject, type Json, type JsonObject } from '../../model/json.ts';
import type { ToolDefinition } from '../../model/tool.ts';
import { showValue } from '../../text/excerpt.ts';
import { spellChecker } from '../../text/spelling.ts';
import type { Severity } from '../rule.ts';
import { ANNOTATION_KEYS, annotationMeantBy } from './keys.ts';

export interface Fault {
  severity: Severity;
  message: string;
  fix: string;
  /** The annotations that the author was after. */
  meant?: Record<string, boolean>;
}

const MOST_KEYS = 50;
const namesAnnotations = spellChecker(['annotations', 'hints', 'toolAnnotations']);

const entriesOf = (value: Json | undefined) =>
  isJsonObject(value) ? Object.entries(value).slice(0, MOST_KEYS) : [];
const intended = (value: Json) =>
  Boolean(value) && !(typeof value === 'string' && /^(?:false|no|off|0)$/i.test(value));

function notAnObject(annotations: Json): Fault {
  const words: string[] =
    JSON.stringify(annotations)
      .slice(0, 1000)
      .match(/[\w-]+/g) ?? [];
  const hints = words.map(annotationMeantBy).filter((key) => ANNOTATION_KEYS.includes(key ?? ''));
  return {
    severity: 'error',
    message: `annotations is ${showValue(annotations)} and not an object, so no hint is declared.`,
    fix: 'Make it an object of hints that are true or false.',
    meant: Object.fromEntries(hints.map((hint) => [hint, !words.includes('false')])),
  };
}

function notABoolean(key: string, value: Json): Fault {
  const isReversed = Boolean(value) !== intended(value);
  return {
    severity: isReversed ? 'error' : 'warning',
    message: `${key} is ${showValue(value)} and not a boolean. The browser reads it as ${Boolean(value)}.`,
    fix: `Write ${key}: ${intended(value)}.`,
    meant: { [key]: intended(value) },
  };
}

/** MCP's keys cost nothing, unless one is all that says the tool is dangerous. */
function mcpOnly(key: string, mcpKey: string, value: Json, annotations: Json | undefined): Fault {
  const message = `${showValue(key)} belongs to MCP. WebMCP drops it silently`;
  if (mcpKey !== 'destructiveHint' || !intended(value) || childOf(annotations, 'consequentialHint')) {
    const fix = 'Remove it, unless an MCP server shares this definition.';
    return { severity: 'info', message: `${message}.`, fix };
  }
  return {
    severity: 'warning',
    message: `${message}, so no agent is warned.`,
    fix: 'Set consequentialHint, which is WebMCP’s word for it.',
    meant: { consequentialHint: true },
  };
}

/** A key that the browser will not read as a hint. `place` is absent for one directly in `annotations`. */
function strayKey(key: string, value: Json, annotations: Json | undefined, place?: string): Fault[] {
  const hint = annotationMeantBy(key);
  if (hint === undefined) return [];
  if (!ANNOTATION_KEYS.includes(hint)) return [mcpOnly(key, hint, value, annotations)];
  const isAlsoStated = childOf(annotations, hint) === intended(value);
  const fault = place ? `stands ${place}` : 'is not an annotation';
  return [
    {
      severity: isAlsoStated ? 'info' : intended(value) ? 'error' : 'warning',
      message: `${showValue(key)} ${fault}, so the browser ignores it. ${place ? 'annotations.' : ''}${hint} was meant.`,
      fix: isAlsoStated
        ? 'Remove it.'
        : place
          ? `Move it into annotations, as ${hint}.`
          : `Rename it to ${hint}.`,
      meant: { [hint]: intended(value) },
    },
  ];
}

function* inAnnotations(annotations: JsonObject): Generator<Fault> {
  for (const [key, value] of entriesOf(annotations)) {
    if (ANNOTATION_KEYS.includes(key)) {
      if (typeof value !== 'boolean') yield notABoolean(key, value);
    } else if (key === 'title') {
      const message = 'annotations.title belongs to MCP. WebMCP drops it silently.';
      yield { severity: 'info', message, fix: 'Put title beside name.' };
    } else {
      yield* strayKey(key, value, annotations);
      yield* outside(value, `one level too deep, in ${showValue(key)}`, annotations, () => true);
    }
  }
}

function* outside(
  holder: Json | undefined,
  place: string,
  annotations: Json | undefined,
  isSuspect: (key: string, value: Json) => boolean,
): Generator<Fault> {
  for (const [key, value] of entriesOf(holder)) {
    if (!isJsonObject(value)) {
      if (isSuspect(key, value)) yield* strayKey(key, value, annotations, place);
    } else if (namesAnnotations(key) && value.type === undefined) {
      for (const [inner, held] of entriesOf(value))
        yield* strayKey(inner, held, annotations, `in ${showValue(key)} ${place}`);
    }
  }
}

/** `readOnly` is also a keyword of JSON Schema, and `debug` a likely field of a class. */
const isHintInSchema = (key: string) => /hint|untrusted|consequential/i.test(key);
const isHintOnTool = (key: string) => key !== 'debug';

export function* annotationFaults({ annotations, otherKeys, inputSchema }: ToolDefinition): Generator<Fault> {
  if (isJsonObject(annotations)) yield* inAnnotations(annotations);
  else if (annotations !== undefined) yield notAnObject(annotations);
  if (otherKeys) yield* outside(otherKeys, 'at the top level of the tool', annotations, isHintOnTool);
  for (const holder of [inputSchema, childOf(inputSchema, 'properties')]) {
    const mayHoldOne =
      isJsonObject(holder) && Object.keys(holder).some((key) => isHintInSchema(key) || key === 'annotations');
    if (mayHoldOne) yield* outside(holder, 'in inputSchema', annotations, isHintInSchema);
  }
}
