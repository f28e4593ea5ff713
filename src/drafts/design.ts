import type { Json } from '../model/json.ts';
import type { ToolDefinition } from '../model/tool.ts';
import { composeDescription } from './description.ts';
import type { Draft } from './draft.ts';
import { annotationsOf, suggestHints, type Suggestions } from './hints.ts';
import { readJsonField, type JsonField } from './json-field.ts';

export const JSON_LABELS = {
  inputSchema: 'Input schema',
  outputSchema: 'Output schema',
  sampleResult: 'Sample result',
};
export type JsonKey = keyof typeof JSON_LABELS;

/** What a draft amounts to. */
export interface Design {
  definition: ToolDefinition;
  sampleResult: Json;
  suggestions: Suggestions;
  fields: Record<JsonKey, JsonField & { text: string }>;
  /** The first field that cannot be read, and so is missing from the rest. */
  problem?: string;
}

/** A schema whose text is as in `earlier` stays the same object, so all that is known of it stays known. */
export function designOf(draft: Draft, earlier?: Design): Design {
  const read = (key: JsonKey) =>
    earlier?.fields[key].text === draft[key]
      ? earlier.fields[key]
      : { ...readJsonField(draft[key]), text: draft[key] };
  const fields = {
    inputSchema: read('inputSchema'),
    outputSchema: read('outputSchema'),
    sampleResult: read('sampleResult'),
  };
  const unhinted = {
    name: draft.name,
    title: draft.title || undefined,
    description: composeDescription(draft),
    inputSchema: fields.inputSchema.value,
    outputSchema: fields.outputSchema.value,
  };
  const suggestions = suggestHints(draft, unhinted);
  const broken = (Object.keys(fields) as JsonKey[]).find((key) => fields[key].problem);
  return {
    definition: { ...unhinted, annotations: annotationsOf(draft, suggestions) },
    sampleResult: fields.sampleResult.value ?? null,
    suggestions,
    fields,
    problem: broken && `${JSON_LABELS[broken]}: ${fields[broken].problem}`,
  };
}
