import type { CallRule } from '../rule.ts';
import { toolWith } from './example-tools.ts';
import { problemLines } from './problem-lines.ts';

const tools = toolWith({
  outputSchema: { type: 'object', properties: { price: { type: 'number' } }, required: ['price'] },
});

export const outputSchemaViolated: CallRule = {
  id: 'output-schema-violated',
  scope: 'call',
  severity: 'warning',
  summary: 'A successful call’s result fails the tool’s `outputSchema`.',
  reason: 'Agents plan, and write code, against the shape that was promised.',
  *check(_, { result }) {
    if (result?.kind !== 'invalid') return;
    yield {
      message: 'A call’s result does not fit outputSchema.',
      evidence: problemLines(result.problems),
      fix: 'Correct the result or the schema.',
    };
  },
  examples: {
    fires: [{ note: 'a price as text', tools, call: { returns: { price: '4.50' } } }],
    passes: [
      { note: 'the promised shape, as JSON in a string', tools, call: { returns: '{"price":4.5}' } },
      {
        note: 'an error',
        tools,
        call: { status: 'error', returns: { status: 'error', message: 'No such product.' } },
      },
    ],
  },
};
