import { inferHints } from '../../inference/infer.ts';
import { declaredHint } from '../../model/tool.ts';
import type { ToolRule } from '../rule.ts';
import { annotationsCode, evidenceOf } from './missing-hint.ts';

const annotations = { readOnlyHint: true };

export const readOnlyHintWrong: ToolRule = {
  id: 'read-only-hint-wrong',
  scope: 'tool',
  severity: 'error',
  summary: 'The definition says that the tool changes state, and `readOnlyHint` is `true`.',
  reason: 'An agent calls a read-only tool freely, without asking its user.',
  check({ definition }) {
    if (!declaredHint(definition, 'readOnlyHint')) return [];
    const { readOnlyHint, consequentialHint } = inferHints(definition);
    if (readOnlyHint.value !== false) return [];
    return [
      {
        message: 'This tool seems to change something, but readOnlyHint is true.',
        evidence: evidenceOf(readOnlyHint.because),
        fix: 'Set readOnlyHint to false. If the tool really changes nothing, say so in its name and description.',
        code: annotationsCode(definition, {
          readOnlyHint: false,
          consequentialHint: consequentialHint.value || undefined,
        }),
      },
    ];
  },
  examples: {
    fires: [
      {
        note: 'adds to the cart',
        tools: [{ name: 'add_to_cart', description: 'Puts a product in the cart.', annotations }],
      },
      {
        note: 'a write behind a reading name',
        tools: [
          { name: 'get_alerts', description: 'Returns new alerts and marks them as seen.', annotations },
        ],
      },
    ],
    passes: [
      {
        note: 'a preview',
        tools: [
          {
            name: 'preview_order',
            description: 'Works out the total without placing the order.',
            annotations,
          },
        ],
      },
      {
        note: 'a noun that looks like a verb',
        tools: [{ name: 'order_status', description: 'Tells where an order is.', annotations }],
      },
    ],
  },
};
