import { declaredHint } from '../../model/tool.ts';
import type { ToolRule } from '../rule.ts';
import { missingHint } from './missing-hint.ts';

const search = { name: 'search_products', description: 'Finds products by keyword.' };

export const readOnlyHintMissing: ToolRule = {
  id: 'read-only-hint-missing',
  scope: 'tool',
  severity: 'warning',
  summary: 'The definition says that the tool only reads, and `readOnlyHint` is not `true`.',
  reason:
    'Without the hint an agent must assume that the tool changes something, and may ask the user before every call.',
  check: (tool) =>
    declaredHint(tool.definition, 'consequentialHint') ? [] : missingHint(tool, 'readOnlyHint', 'only read'),
  examples: {
    fires: [
      { note: 'a search', tools: [search] },
      { note: 'a misspelt hint', tools: [{ ...search, annotations: { readOnly: true } }] },
    ],
    passes: [
      { note: 'the hint is set', tools: [{ ...search, annotations: { readOnlyHint: true } }] },
      {
        note: 'the author calls it consequential',
        tools: [{ ...search, annotations: { consequentialHint: true } }],
      },
      { note: 'a form cannot carry hints', tools: [{ ...search, tool: { kind: 'form' } }] },
      {
        note: 'a read that also writes',
        tools: [{ name: 'get_alerts', description: 'Returns new alerts and marks them as seen.' }],
      },
    ],
  },
};
