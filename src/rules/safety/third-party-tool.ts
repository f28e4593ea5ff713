import { excerpt } from '../../text/excerpt.ts';
import { isOtherSite } from '../../text/site.ts';
import type { ToolRule } from '../rule.ts';

const from = (url: string, kind: 'script' | 'draft' = 'script') => [
  {
    name: 'get_offers',
    description: 'Lists today’s offers.',
    tool: { kind, source: { url, line: 1, column: 1 } },
  },
];

export const thirdPartyTool: ToolRule = {
  id: 'third-party-tool',
  scope: 'tool',
  // Many sites serve their own scripts from another domain, and nothing here tells those apart.
  severity: 'info',
  summary: 'A script from another site registered the tool.',
  reason:
    'An agent trusts the tool as the page’s own, but whoever serves that script decides what it says and does.',
  check({ kind, source, frame }) {
    if (kind !== 'script' || !source || !frame || source.url.startsWith(`${frame.origin}/`)) return [];
    if (!isOtherSite(source.url, frame.origin)) return [];
    return [
      {
        message: `A script from another site registered this tool for ${frame.origin}.`,
        evidence: [excerpt(source.url)],
        fix: 'If the script is not yours, pin it with an integrity attribute, or move it into a frame of its own origin.',
      },
    ];
  },
  examples: {
    fires: [{ note: 'an advertiser’s script', tools: from('https://ads.example/tag.js') }],
    passes: [
      { note: 'a subdomain of the site', tools: from('https://static.shop.example/app.js') },
      { note: 'a draft made in the panel', tools: from('https://ads.example/tag.js', 'draft') },
    ],
  },
};
