import { childOf } from '../../model/json.ts';
import type { ToolRule } from '../rule.ts';
import { toolTaking } from './parameters.ts';

export const fieldUnnamed: ToolRule = {
  id: 'field-unnamed',
  scope: 'tool',
  severity: 'warning',
  summary: 'A field of a tool’s form has no `name`.',
  reason: 'The agent sees a parameter called "", and the form does not submit the field’s value.',
  *check({ kind, definition }) {
    if (kind !== 'form' || childOf(childOf(definition.inputSchema, 'properties'), '') === undefined) return;
    yield { message: 'A field of this form has no name.', fix: 'Give every field a name attribute.' };
  },
  examples: {
    fires: [
      {
        note: 'what Chrome makes of `<input>`',
        tools: toolTaking({ '': { type: 'string' } }, { kind: 'form' }),
      },
    ],
    passes: [{ note: 'a named field', tools: toolTaking({ city: { type: 'string' } }, { kind: 'form' }) }],
  },
};
