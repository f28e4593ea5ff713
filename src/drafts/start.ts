import { standardise } from '../codegen/standard-definition.ts';
import { startingArguments } from '../form/starting-value.ts';
import type { Json } from '../model/json.ts';
import type { ToolDefinition } from '../model/tool.ts';
import type { Draft } from './draft.ts';

export const jsonText = (value: Json | undefined) =>
  value === undefined ? '' : JSON.stringify(value, null, 2);

/** The description and the schemas are taken whole, faults included. */
export function draftFrom(definition: ToolDefinition, createdAt: number): Draft {
  const { title = '', annotations = {}, outputSchema } = standardise(definition).standard;
  const whenToUse = definition.otherKeys?.whenToUse;
  return {
    createdAt,
    name: definition.name,
    title,
    does: definition.description,
    callWhen: typeof whenToUse === 'string' ? whenToUse : '',
    prerequisites: '',
    limitations: '',
    effectKind: 'unstated',
    sideEffects: '',
    annotations,
    inputSchema: jsonText(definition.inputSchema),
    outputSchema: jsonText(definition.outputSchema),
    sampleResult: jsonText(outputSchema ? startingArguments(outputSchema) : { status: 'success', data: {} }),
  };
}

export function blankDraft(createdAt: number): Draft {
  return draftFrom({ name: '', description: '', inputSchema: { type: 'object', properties: {} } }, createdAt);
}
