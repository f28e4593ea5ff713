import { childOf, isJsonObject, type Json } from '../../model/json.ts';
import { resolveRef } from '../../schema/resolve.ts';
import { showNames } from '../../text/excerpt.ts';
import type { ToolRule } from '../rule.ts';
import { parametersWhere, toolTaking } from './parameters.ts';

/** Choices, a format or described parts tell an agent as much as a sentence would. */
const TELLING_KEYWORDS = ['description', 'title', 'enum', 'const', 'format', 'properties'];

function tells(schema: Json | undefined): boolean {
  return isJsonObject(schema) && TELLING_KEYWORDS.some((keyword) => (schema[keyword] ?? '') !== '');
}

export const parameterUndescribed: ToolRule = {
  id: 'parameter-undescribed',
  scope: 'tool',
  severity: 'info',
  summary: 'A parameter has no description, and no choices or format that would speak for it.',
  reason: 'The agent has to guess the meaning, unit and form of the value from its name.',
  *check(tool) {
    const bare = parametersWhere(tool, ({ name, schema }) => {
      if (name === '' || tells(schema)) return false;
      const parts = [schema, schema.items, schema.anyOf, schema.oneOf, schema.allOf].flat();
      return !parts.some((part) => {
        const ref = childOf(part, '$ref');
        return (
          tells(part) || (typeof ref === 'string' && tells(resolveRef(tool.definition.inputSchema, ref)))
        );
      });
    });
    if (bare.length === 0) return;
    yield {
      message: `${showNames(bare.map(({ name }) => name))} ${bare.length === 1 ? 'has' : 'have'} no description.`,
      fix:
        tool.kind === 'form'
          ? 'Give each field a <label> or a toolparamdescription attribute.'
          : 'Say in a description what each value means, with its unit or an example.',
    };
  },
  examples: {
    fires: [{ note: 'a bare number', tools: toolTaking({ budget: { type: 'number' } }) }],
    passes: [
      {
        note: 'described',
        tools: toolTaking({ budget: { type: 'number', description: 'Euros per night.' } }),
      },
      {
        note: 'choices speak for themselves',
        tools: toolTaking({ beds: { type: 'array', items: { enum: ['single', 'double'] } } }),
      },
    ],
  },
};
