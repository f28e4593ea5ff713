import type { ToolRule } from '../rule.ts';
import { missingHint } from './missing-hint.ts';

const reviews = { name: 'get_reviews', description: 'Returns what customers wrote about a product.' };

export const untrustedHintMissing: ToolRule = {
  id: 'untrusted-hint-missing',
  scope: 'tool',
  severity: 'warning',
  summary:
    'The definition says that the tool returns other people’s text, and `untrustedContentHint` is not `true`.',
  reason:
    'Anyone who can write that text can put instructions in it. The hint tells the agent to treat the result as data.',
  check: (tool) => missingHint(tool, 'untrustedContentHint', 'return text that other people wrote'),
  examples: {
    fires: [
      { note: 'customer reviews', tools: [reviews] },
      {
        note: 'comments, in German',
        tools: [{ name: 'beitrag', description: 'Ruft alle Leserkommentare ab.' }],
      },
    ],
    passes: [
      { note: 'the hint is set', tools: [{ ...reviews, annotations: { untrustedContentHint: true } }] },
      {
        note: 'writing a review',
        tools: [{ name: 'add_review', description: 'Adds a review to a product.' }],
      },
      {
        note: 'only a count',
        tools: [{ name: 'get_review_count', description: 'Returns the number of reviews.' }],
      },
    ],
  },
};
