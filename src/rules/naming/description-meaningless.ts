import { readingOf } from '../../inference/reading.ts';
import { nameWordsOf } from '../../inference/words.ts';
import { excerpt } from '../../text/excerpt.ts';
import type { Report, ToolRule } from '../rule.ts';

const LONGEST_PLACEHOLDER = 8;
const FILLER = new Set(
  `a an the this that is it my for to of here goes no n na tool function description desc todo tbd fixme xxx test testing
  example sample placeholder does do something stuff thing things useful helper handles various none null undefined
  object foo bar`.split(/\s+/),
);

const fix = 'Say what the tool does, what it returns, and when an agent should use it.';
const described = (description: string) => [{ name: 'get_cart', description }];

export const descriptionMeaningless: ToolRule = {
  id: 'description-meaningless',
  scope: 'tool',
  severity: 'warning',
  summary: 'The description is empty, a placeholder, or the name over again.',
  reason: 'The description is all that an agent knows of a tool beyond its name.',
  check({ definition }): Report[] {
    const { description } = definition;
    if (description === '')
      return [{ message: 'The description is empty, which Chrome refuses.', fix, severity: 'error' }];
    const { terms, nameWords } = readingOf(definition);
    const isLorem = terms[0]?.text === 'lorem';
    const isTelling =
      terms.length > LONGEST_PLACEHOLDER ||
      terms.some(({ text, isNoun }) => isNoun && !FILLER.has(text) && !nameWords.includes(text));
    if (isTelling && !isLorem) return [];
    const words = nameWordsOf(description.trim());
    if (isLorem || words.every((word) => FILLER.has(word))) {
      return [
        { message: 'The description says nothing about the tool.', evidence: [excerpt(description)], fix },
      ];
    }
    if (words.join() !== nameWords.join()) return [];
    return [
      {
        message: 'The description only repeats the name.',
        evidence: [excerpt(description)],
        fix,
        severity: 'info',
      },
    ];
  },
  examples: {
    fires: [
      { note: 'a placeholder', tools: described('TODO: description') },
      { note: 'the name again', tools: described('Get cart.') },
      { note: 'empty', tools: described('') },
    ],
    passes: [{ note: 'short, but it tells', tools: described('Returns the cart’s items and total.') }],
  },
};
