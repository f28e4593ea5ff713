import { actionParameterOf } from '../../inference/actions.ts';
import { showNames } from '../../text/excerpt.ts';
import type { ToolRule } from '../rule.ts';

const notes = (choices: string[]) => ({
  name: 'manage_notes',
  description: 'Works on the user’s notes.',
  inputSchema: { type: 'object', properties: { action: { type: 'string', enum: choices } } },
});

export const actionReadsAndWrites: ToolRule = {
  id: 'action-reads-and-writes',
  scope: 'tool',
  severity: 'info',
  summary: 'One parameter chooses between reading and writing.',
  reason: 'Hints belong to the whole tool, so an agent must treat each harmless read as a possible write.',
  check({ definition }) {
    const action = actionParameterOf(definition);
    if (!action || action.reads.length === 0 || action.writes.length === 0) return [];
    return [
      {
        message: `The parameter "${action.name}" makes this tool either read or write, so no readOnlyHint fits it.`,
        evidence: [`Reads: ${showNames(action.reads)}`, `Writes: ${showNames(action.writes)}`],
        fix: 'Move the reading choices into a tool of their own, with readOnlyHint set to true.',
      },
    ];
  },
  examples: {
    fires: [{ note: 'lists and deletes', tools: [notes(['list', 'delete'])] }],
    passes: [{ note: 'every choice writes', tools: [notes(['add', 'delete'])] }],
  },
};
