import { readingOf } from '../../inference/reading.ts';
import { isContentWord, means, plays, type Term } from '../../inference/term.ts';
import { Meaning, Role } from '../../inference/vocabulary.ts';
import { excerpt } from '../../text/excerpt.ts';
import type { ToolRule } from '../rule.ts';

/** A longer description gives an agent enough to judge by, even without a "use this when". */
const MOST_TERMS = 7;

const described = (description: string) => [{ name: 'update_record', description }];

export const descriptionWithoutUsage: ToolRule = {
  id: 'description-without-usage',
  scope: 'tool',
  severity: 'info',
  summary: 'The description makes a sentence of the name, and adds nothing on when to use the tool.',
  reason: 'An agent chooses between tools by what their descriptions say of the situation that each is for.',
  check({ definition }) {
    const { terms, nameWords, lead } = readingOf(definition);
    if (terms.length > MOST_TERMS || !lead.verb || terms.length <= nameWords.length + 1) return [];
    const adds = (term: Term) =>
      plays(term, Role.usage | Role.aside) ||
      means(term, Meaning.final) ||
      (term !== lead.verb &&
        (term.act ?? isContentWord(term)) &&
        !term.lemmas.some((lemma) => nameWords.includes(lemma)));
    if (terms.some(adds)) return [];
    return [
      {
        message: 'The description restates the name, and never says when to use the tool.',
        evidence: [excerpt(definition.description)],
        fix: 'Add a sentence such as "Use it when the user wants to …", and say what the tool returns.',
      },
    ];
  },
  examples: {
    fires: [{ note: 'the name as a sentence', tools: described('Updates a record.') }],
    passes: [
      { note: 'says when', tools: described('Updates a record. Use it after an edit.') },
      { note: 'says what', tools: described('Updates a patient’s allergies.') },
    ],
  },
};
