import { isJsonObject, type JsonObject } from '../model/json.ts';
import type { ToolDefinition } from '../model/tool.ts';
import { ANNOTATION_KEYS } from '../rules/annotations/keys.ts';

export interface StandardDefinition {
  name: string;
  title?: string;
  description: string;
  inputSchema?: JsonObject;
  outputSchema?: JsonObject;
  annotations?: Record<string, boolean>;
}

/** The parts of a definition that the API's types allow, and the names of the others. */
export function standardise(definition: ToolDefinition): { standard: StandardDefinition; leftOut: string[] } {
  const { name, title, description, annotations, otherKeys = {}, schemaProblem } = definition;
  const standard: StandardDefinition = { name, ...(title ? { title } : {}), description };
  const leftOut = [...Object.keys(otherKeys), ...(schemaProblem ? ['inputSchema'] : [])];
  for (const key of ['inputSchema', 'outputSchema'] as const) {
    const schema = definition[key];
    if (isJsonObject(schema)) standard[key] = schema;
    else if (schema !== undefined) leftOut.push(key);
  }
  if (annotations !== undefined && !isJsonObject(annotations)) leftOut.push('annotations');
  for (const [key, value] of Object.entries(isJsonObject(annotations) ? annotations : {})) {
    if (ANNOTATION_KEYS.includes(key) && typeof value === 'boolean')
      (standard.annotations ??= {})[key] = value;
    else leftOut.push(`annotations.${key}`);
  }
  return { standard, leftOut };
}
