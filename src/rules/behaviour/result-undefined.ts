import type { CallRule } from '../rule.ts';
import { PLAIN_TOOL } from './example-tools.ts';

export const resultUndefined: CallRule = {
  id: 'result-undefined',
  scope: 'call',
  severity: 'warning',
  summary: 'A script tool returned nothing.',
  reason: 'The agent gets the word "undefined", cannot tell success from failure, and may call again.',
  *check({ returnedType, status, tool }) {
    if (returnedType !== 'undefined' || status !== 'ok' || tool.kind !== 'script') return;
    yield {
      message: 'A call returned undefined.',
      fix: 'Return what happened, if only in a short sentence.',
    };
  },
  examples: {
    fires: [{ note: 'a forgotten return', tools: PLAIN_TOOL, call: { returnedType: 'undefined' } }],
    passes: [
      { note: 'a short sentence', tools: PLAIN_TOOL, call: { returns: 'Saved.' } },
      {
        note: 'a tool that stopped when aborted',
        tools: PLAIN_TOOL,
        call: { returnedType: 'undefined', status: 'aborted' },
      },
    ],
  },
};
