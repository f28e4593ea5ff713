import type { Declaration } from '../protocol/events.ts';
import { LIMITS } from '../protocol/limits.ts';
import { isDeeperThan, isJsonObject, parseJson, type Json } from './json.ts';
import type { ToolDefinition } from './tool.ts';

export const DEFINITION_PARTS = [
  'title',
  'description',
  'inputSchema',
  'outputSchema',
  'annotations',
] as const;
export type DefinitionPart = (typeof DEFINITION_PARTS)[number];

function isTooDeep(text: string, value: Json | undefined): boolean {
  return text.length > LIMITS.schemaDepth * 2 && isDeeperThan(value, LIMITS.schemaDepth);
}

function readBounded(text: string | undefined): Json | undefined {
  if (text === undefined) return undefined;
  const value = parseJson(text);
  return isTooDeep(text, value) ? undefined : value;
}

function readInputSchema(text: string): Pick<ToolDefinition, 'inputSchema' | 'schemaProblem'> {
  // The hook cuts a longer one to this length.
  if (text.length >= LIMITS.schemaCharacters) {
    return { schemaProblem: `It is longer than the limit of ${LIMITS.schemaCharacters} characters.` };
  }
  const inputSchema = parseJson(text);
  if (inputSchema === undefined) return { schemaProblem: 'It is a string that is not JSON.' };
  if (isTooDeep(text, inputSchema)) {
    return { schemaProblem: `It nests deeper than the limit of ${LIMITS.schemaDepth} levels.` };
  }
  return inputSchema === null ? {} : { inputSchema };
}

/** The one way into a definition. Everything in the result is within the limits, so safe to recurse on. */
export function readDeclaration(declaration: Declaration): ToolDefinition {
  const otherKeys = readBounded(declaration.otherKeys);
  return {
    name: declaration.name,
    title: declaration.title,
    description: declaration.description,
    outputSchema: readBounded(declaration.outputSchema) ?? undefined,
    annotations: readBounded(declaration.annotations) ?? undefined,
    otherKeys: isJsonObject(otherKeys) ? otherKeys : undefined,
    schemaProblem:
      declaration.schemaProblem && `It cannot be written as JSON: ${declaration.schemaProblem.slice(0, 200)}`,
    ...(declaration.inputSchema !== undefined && readInputSchema(declaration.inputSchema)),
  };
}

export function changedParts(before: ToolDefinition, after: ToolDefinition): DefinitionPart[] {
  return DEFINITION_PARTS.filter((part) => JSON.stringify(before[part]) !== JSON.stringify(after[part]));
}
