import { showNames } from '../../text/excerpt.ts';
import type { PageRule } from '../rule.ts';
import { byFrame } from './by-frame.ts';

/** A namespace may have a style of its own, so only what follows the last dot counts. */
function styleOf(name: string) {
  const own = name.slice(name.lastIndexOf('.') + 1);
  if (own.includes('_')) return 'snake_case';
  if (own.includes('-')) return 'kebab-case';
  return /[a-z][A-Z]/.test(own) ? 'camelCase' : undefined;
}

const named = (...names: string[]) => names.map((name) => ({ name, description: 'Works on the cart.' }));

export const nameStylesMixed: PageRule = {
  id: 'name-styles-mixed',
  scope: 'page',
  severity: 'info',
  summary: 'The tools of one frame are named in more than one case style.',
  reason: 'An agent that has seen one style tends to spell the next name the same way, and misses.',
  *check({ tools }) {
    for (const group of byFrame(tools)) {
      const styles = { snake_case: [] as string[], 'kebab-case': [] as string[], camelCase: [] as string[] };
      for (const { definition } of group) {
        const style = styleOf(definition.name);
        if (style) styles[style].push(definition.name);
      }
      const ranked = Object.entries(styles)
        .filter(([, names]) => names.length > 0)
        .sort(([, first], [, second]) => second.length - first.length);
      yield ranked.length < 2
        ? undefined
        : {
            message: `Tool names mix ${ranked.map(([style]) => style).join(' and ')}.`,
            evidence: ranked.map(([style, names]) => `${style}: ${showNames(names)}`),
            fix: `Write them all in ${ranked[0]?.[0]}.`,
            frame: group[0]?.frame,
          };
    }
  },
  examples: {
    fires: [{ note: 'snake case and camel case', tools: named('get_cart', 'clear_cart', 'addToCart') }],
    passes: [
      { note: 'a single word fits any style', tools: named('get_cart', 'checkout', 'myShop.clear_cart') },
    ],
  },
};
