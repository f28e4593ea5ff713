import type { Tool } from '../../model/tool.ts';
import type { Report, ToolRule } from '../rule.ts';
import { missingHint } from './missing-hint.ts';

/** Some runtimes accept this hint and leave it out of their list, so the list cannot convict the author. */
function mayBeLost({ listedOnly, frame }: Tool): boolean {
  return Boolean(listedOnly) && frame?.runtime?.api === 'polyfill';
}

function asDoubt(report: Report): Report {
  return {
    ...report,
    severity: 'info',
    message:
      'This tool seems to pay, send, book or destroy, and the polyfill lists no consequentialHint. It may have dropped one that you declared.',
    fix: 'Check that the registration sets consequentialHint to true.',
  };
}

const order = { name: 'place_order', description: 'Orders what is in the cart and charges the saved card.' };

export const consequentialHintMissing: ToolRule = {
  id: 'consequential-hint-missing',
  scope: 'tool',
  severity: 'warning',
  summary:
    'The definition says that the tool pays, sends, books or destroys, and `consequentialHint` is not `true`.',
  reason: 'The hint is what makes an agent ask its user before a step that cannot be taken back.',
  check(tool) {
    const reports = missingHint(tool, 'consequentialHint', 'pay, send, book or destroy');
    return mayBeLost(tool) ? reports.map(asDoubt) : reports;
  },
  examples: {
    fires: [
      { note: 'an order', tools: [order] },
      {
        note: 'a deletion, in Japanese',
        tools: [{ name: 'account', description: 'アカウントを完全に削除します。' }],
      },
    ],
    passes: [
      { note: 'the hint is set', tools: [{ ...order, annotations: { consequentialHint: true } }] },
      {
        note: 'a draft',
        tools: [
          { name: 'write_email', description: 'Writes an email for the user to check. Does not send it.' },
        ],
      },
      {
        note: 'easily redone',
        tools: [{ name: 'delete_cart_item', description: 'Takes an item out of the cart.' }],
      },
    ],
  },
};
