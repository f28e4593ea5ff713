import { childOf } from '../../model/json.ts';
import { declaredHint } from '../../model/tool.ts';
import { annotationsCode } from '../hints/missing-hint.ts';
import type { ToolRule } from '../rule.ts';

const order = { name: 'place_order', description: 'Places the order.' };

export const annotationsContradict: ToolRule = {
  id: 'annotations-contradict',
  scope: 'tool',
  severity: 'warning',
  summary: 'A tool is declared both read-only and consequential.',
  reason:
    'One hint lets the agent go ahead and the other tells it to ask first. Agents will differ on which wins.',
  *check({ definition }) {
    if (!declaredHint(definition, 'readOnlyHint')) return;
    const opposite = ['consequentialHint', 'destructiveHint'].find(
      (key) => childOf(definition.annotations, key) === true,
    );
    if (!opposite) return;
    yield {
      message: `readOnlyHint says that nothing changes, and ${opposite} says that the change matters.`,
      fix: `Keep the one that is true. If the tool changes anything, that is consequentialHint.`,
      code: annotationsCode(definition, { readOnlyHint: false, consequentialHint: true }),
    };
  },
  examples: {
    fires: [
      {
        note: 'both are true',
        tools: [{ ...order, annotations: { readOnlyHint: true, consequentialHint: true } }],
      },
    ],
    passes: [
      {
        note: 'only one is true',
        tools: [{ ...order, annotations: { readOnlyHint: false, consequentialHint: true } }],
      },
    ],
  },
};
