import { RESULT_BUDGET } from '../../results/budget.ts';
import type { CallRule } from '../rule.ts';
import { PLAIN_TOOL } from './example-tools.ts';

const FAR_OVER_BUDGET = 10 * RESULT_BUDGET;

const sized = (length: number) => ({ returns: ''.padEnd(length, 'Kettle, ') });

export const resultTooLong: CallRule = {
  id: 'result-too-long',
  scope: 'call',
  severity: 'info',
  summary:
    'A result is longer than the 1,500 characters that Chrome advises. At ten times that, it is a warning.',
  reason: 'The whole result goes into the model’s context, where it costs time and crowds out the task.',
  *check({ returned }) {
    if (!returned || returned.length <= RESULT_BUDGET) return;
    yield {
      message: `A call returned ${returned.length} characters. Chrome advises at most ${RESULT_BUDGET}.`,
      severity: returned.length > FAR_OVER_BUDGET ? 'warning' : undefined,
      fix: 'Return only the fields that the task needs, and page through long lists.',
    };
  },
  examples: {
    fires: [{ note: 'a whole catalogue', tools: PLAIN_TOOL, call: sized(20_000) }],
    passes: [{ note: 'exactly the budget', tools: PLAIN_TOOL, call: sized(RESULT_BUDGET) }],
  },
};
