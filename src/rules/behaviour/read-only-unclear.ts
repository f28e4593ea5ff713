import { isWrite, listEffects } from '../../behaviour/effects.ts';
import { classifyRequest } from '../../behaviour/requests.ts';
import { declaredHint } from '../../model/tool.ts';
import type { CallRule } from '../rule.ts';
import { READ_ONLY_TOOL } from './example-tools.ts';

const post = { method: 'POST', url: 'https://shop.example/api' };

export const readOnlyUnclear: CallRule = {
  id: 'read-only-unclear',
  scope: 'call',
  severity: 'info',
  summary: 'A call of a read-only tool sent a POST that may or may not write.',
  reason: 'Only somebody who knows the server can tell whether the hint is true.',
  *check({ effects, tool }) {
    if (effects.length === 0 || !declaredHint(tool.definition, 'readOnlyHint') || effects.some(isWrite))
      return;
    const unclear = effects.filter(
      (effect) =>
        effect.kind === 'request' &&
        effect.endedAt !== undefined &&
        classifyRequest(effect).kind === 'unclear',
    );
    if (unclear.length === 0) return;
    yield {
      message:
        'This tool is declared read-only, and a call sent a POST whose purpose cannot be told from outside.',
      evidence: listEffects(unclear, () => false),
      fix: 'Make sure that the request changes nothing. If it does, set readOnlyHint to false.',
    };
  },
  examples: {
    fires: [{ note: 'nothing says what it does', tools: READ_ONLY_TOOL, call: { requests: [post] } }],
    passes: [
      {
        note: 'the body asks for a page',
        tools: READ_ONLY_TOOL,
        call: { requests: [{ ...post, requestBody: '{"page":2}' }] },
      },
    ],
  },
};
