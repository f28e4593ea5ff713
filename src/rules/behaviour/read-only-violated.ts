import { isWrite, listEffects } from '../../behaviour/effects.ts';
import { classifyRequest } from '../../behaviour/requests.ts';
import { declaredHint } from '../../model/tool.ts';
import { annotationsCode } from '../hints/missing-hint.ts';
import type { CallRule } from '../rule.ts';
import { PLAIN_TOOL, READ_ONLY_TOOL } from './example-tools.ts';

const post = (path: string, body: string) => ({
  requests: [{ method: 'POST', url: `https://shop.example${path}`, requestBody: body }],
});
const stored = { kind: 'storage', action: 'localStorage.setItem', target: 'cart', at: 5 } as const;

export const readOnlyViolated: CallRule = {
  id: 'read-only-violated',
  scope: 'call',
  severity: 'error',
  summary:
    'A call of a tool with `readOnlyHint` was seen to write. A write to storage or a cookie is only a warning.',
  reason: 'Agents call read-only tools without asking, and repeat them freely.',
  *check({ effects, tool: { definition } }) {
    if (effects.length === 0 || !declaredHint(definition, 'readOnlyHint')) return;
    const writes = effects.filter(isWrite);
    if (writes.length === 0) return;
    const requests = writes.filter((write) => write.kind === 'request');
    const local = writes.filter((write) => write.kind !== 'request');
    const wasRefused = requests.every(({ status, error }) => status >= 400 || error);
    const deed =
      requests.length === 0
        ? 'wrote to the browser’s storage or cookies'
        : `${wasRefused ? 'tried to write' : 'wrote'} to a server`;
    yield {
      message: `This tool is declared read-only, but a call ${deed}.`,
      evidence: listEffects(
        [...requests, ...local],
        (write) => write.kind === 'request' && classifyRequest(write).because,
      ),
      severity: requests.length === 0 ? 'warning' : undefined,
      fix: 'Move the write to a tool of its own, or set readOnlyHint to false.',
      code: annotationsCode(definition, { readOnlyHint: false }),
    };
  },
  examples: {
    fires: [
      {
        note: 'a DELETE',
        tools: READ_ONLY_TOOL,
        call: { requests: [{ method: 'DELETE', url: 'https://shop.example/cart/7' }] },
      },
      {
        note: 'a GraphQL mutation',
        tools: READ_ONLY_TOOL,
        call: post('/graphql', '{"query":"mutation { reserve { id } }"}'),
      },
      {
        note: 'a write that the server refused',
        tools: READ_ONLY_TOOL,
        call: { requests: [{ method: 'PUT', url: 'https://shop.example/me', status: 403 }] },
      },
      { note: 'a write to storage', tools: READ_ONLY_TOOL, call: { effects: [stored] } },
    ],
    passes: [
      { note: 'a search by POST', tools: READ_ONLY_TOOL, call: post('/api/search', '{"text":"tea"}') },
      {
        note: 'a GraphQL query',
        tools: READ_ONLY_TOOL,
        call: post('/graphql', '{"query":"{ product { id } }"}'),
      },
      {
        note: 'analytics and their cookie',
        tools: READ_ONLY_TOOL,
        call: {
          ...post('/collect', '{}'),
          effects: [{ kind: 'cookie', action: 'document.cookie', target: '_ga', at: 5 }],
        },
      },
      {
        note: 'a navigation',
        tools: READ_ONLY_TOOL,
        call: { effects: [{ kind: 'navigation', action: 'push', target: '/tea', at: 5 }] },
      },
      { note: 'a tool that claims nothing', tools: PLAIN_TOOL, call: { effects: [stored] } },
    ],
  },
};
