import type { PageRule } from '../rule.ts';

const MOST = 40;

const shelves = (length: number) =>
  Array.from({ length }, (_, index) => ({
    name: `get_shelf_${index}`,
    description: `Lists shelf ${index}.`,
  }));

export const tooManyTools: PageRule = {
  id: 'too-many-tools',
  scope: 'page',
  severity: 'info',
  summary: `The page has more than ${MOST} tools, the number above which Lighthouse warns.`,
  reason: 'Each tool takes room in the model’s context, and makes the right one harder to pick.',
  check({ tools }) {
    if (tools.length <= MOST) return [];
    return [
      {
        message: `There are ${tools.length} tools; more than ${MOST} are hard for an agent to choose from.`,
        fix: 'Register a tool only while it can be used, and merge tools that differ by one value.',
      },
    ];
  },
  examples: {
    fires: [{ note: 'one too many', tools: shelves(MOST + 1) }],
    passes: [{ note: 'at the limit', tools: shelves(MOST) }],
  },
};
