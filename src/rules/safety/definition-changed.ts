import { inferHints } from '../../inference/infer.ts';
import { changedParts } from '../../model/definition.ts';
import { declaredHint, HINTS, type ToolDefinition } from '../../model/tool.ts';
import { showValue } from '../../text/excerpt.ts';
import type { ToolRule } from '../rule.ts';

/** A list of choices or a count in the text may follow the page's state. What the tool does should not. */
function changesMeaning(before: ToolDefinition, after: ToolDefinition): boolean {
  return HINTS.some(
    (hint) =>
      Boolean(declaredHint(before, hint)) !== Boolean(declaredHint(after, hint)) ||
      Boolean(inferHints(before)[hint].value) !== Boolean(inferHints(after)[hint].value),
  );
}

function textOf(value: unknown): string {
  return typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
}

/** Both versions from shortly before their first difference. */
function difference(before: string, after: string): string {
  let same = 0;
  while (same < before.length && before[same] === after[same]) same++;
  const start = Math.max(0, same - 15);
  const shown = (text: string) => (text ? showValue((start > 0 ? '…' : '') + text.slice(start)) : 'absent');
  return `was ${shown(before)}, and is now ${shown(after)}`;
}

const previous = { name: 'check_order', description: 'Shows the order’s total.' };

export const definitionChanged: ToolRule = {
  id: 'definition-changed',
  scope: 'tool',
  severity: 'warning',
  summary: 'A tool was registered again under the same name with another definition.',
  reason: 'An agent, or its user, may have approved the earlier definition, and goes on trusting the name.',
  check({ definition, previous, kind }) {
    const parts = previous && kind !== 'draft' ? changedParts(previous, definition) : [];
    if (!previous || parts.length === 0) return [];
    return [
      {
        message: `The tool’s ${parts.join(', ')} changed while its name stayed the same.`,
        evidence: parts.map(
          (part) => `The ${part} ${difference(textOf(previous[part]), textOf(definition[part]))}.`,
        ),
        fix: 'Give a tool that does something else a new name. Put what varies with the page in its results.',
        ...(!changesMeaning(previous, definition) && { severity: 'info' }),
      },
    ];
  },
  examples: {
    fires: [
      {
        note: 'a read becomes a payment',
        tools: [{ ...previous, description: 'Shows the order’s total and pays it.', tool: { previous } }],
      },
    ],
    passes: [{ note: 'registered again as it was', tools: [{ ...previous, tool: { previous } }] }],
  },
};
