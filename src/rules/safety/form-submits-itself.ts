import { inferHints } from '../../inference/infer.ts';
import { evidenceOf } from '../hints/missing-hint.ts';
import type { ToolRule } from '../rule.ts';

const closing = { name: 'delete_account', description: 'Deletes the account and all its data.' };
const search = { name: 'search_trails', description: 'Finds trails in an area.' };

export const formSubmitsItself: ToolRule = {
  id: 'form-submits-itself',
  scope: 'tool',
  severity: 'warning',
  summary: 'A form that pays, sends, books or destroys has `toolautosubmit`.',
  reason:
    'A form cannot carry `consequentialHint`, so the person’s click on Submit is the only confirmation that it gets.',
  check({ definition, kind, autoSubmit }) {
    if (kind !== 'form' || !autoSubmit) return [];
    const { value, because } = inferHints(definition).consequentialHint;
    if (!value) return [];
    return [
      {
        message:
          'This form seems to pay, send, book or destroy, and an agent can submit it with nobody looking.',
        evidence: evidenceOf(because),
        fix: 'Remove the toolautosubmit attribute: the agent then fills in the form, and the person submits it.',
      },
    ];
  },
  examples: {
    fires: [{ note: 'a deletion', tools: [{ ...closing, tool: { kind: 'form', autoSubmit: true } }] }],
    passes: [
      { note: 'a person submits it', tools: [{ ...closing, tool: { kind: 'form' } }] },
      { note: 'a search', tools: [{ ...search, tool: { kind: 'form', autoSubmit: true } }] },
    ],
  },
};
