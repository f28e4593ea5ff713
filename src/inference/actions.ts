import { childOf, isJsonObject, type Json } from '../model/json.ts';
import type { ToolDefinition } from '../model/tool.ts';
import { readName } from './grammar/name.ts';
import { readingOf } from './reading.ts';
import { writes } from './term.ts';
import { nameWordsOf } from './words.ts';

/** A parameter that picks what the tool does, with its choices sorted by what they do. */
interface ActionParameter {
  name: string;
  reads: string[];
  writes: string[];
}

const NAMES = new Set(['action', 'operation', 'op', 'command', 'method', 'mode', 'aktion', 'accion', 'acao']);
const CHOICES_READ = 100;

function choicesOf(schema: Json | undefined): string[] {
  const branches = childOf(schema, 'oneOf') ?? childOf(schema, 'anyOf');
  const choices = Array.isArray(branches)
    ? branches.map((branch) => childOf(branch, 'const'))
    : childOf(schema, 'enum');
  return Array.isArray(choices)
    ? choices.filter((choice) => typeof choice === 'string').slice(0, CHOICES_READ)
    : [];
}

export function actionParameterOf(definition: ToolDefinition): ActionParameter | undefined {
  const properties = childOf(definition.inputSchema, 'properties');
  const name = isJsonObject(properties) && Object.keys(properties).find((key) => NAMES.has(key));
  if (!name) return undefined;
  const parameter: ActionParameter = { name, reads: [], writes: [] };
  for (const choice of choicesOf(childOf(properties, name))) {
    const { verb } = readName(nameWordsOf(choice), readingOf(definition).lexicon);
    if (verb?.act === 'read') parameter.reads.push(choice);
    else if (writes(verb)) parameter.writes.push(choice);
  }
  return parameter;
}
