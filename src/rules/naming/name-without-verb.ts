import { readingOf } from '../../inference/reading.ts';
import { means } from '../../inference/term.ts';
import { INFORMATION } from '../../inference/vocabulary.ts';
import { showValue } from '../../text/excerpt.ts';
import type { ToolRule } from '../rule.ts';

export const nameWithoutVerb: ToolRule = {
  id: 'name-without-verb',
  scope: 'tool',
  severity: 'info',
  summary: 'The name has no verb, and is not plainly the name of some information.',
  reason: 'From a noun alone an agent cannot tell whether the tool reads the thing, changes it or makes one.',
  check({ definition }) {
    const { name, nameWords, lead, terms } = readingOf(definition);
    if (name.verb || nameWords.length === 0 || means(name, INFORMATION)) return [];
    // A verb that the vocabulary lacks is likely to open the description too.
    if (!lead.verb || lead.verb.isGuess || nameWords.some((word) => terms[0]?.lemmas.includes(word)))
      return [];
    // `user_profile` plainly reads, and a verb may hide among several unlisted words.
    if (nameWords.length > 1 && (lead.verb.act === 'read' || name.terms.some((term) => !term.isNoun)))
      return [];
    return [
      {
        message: `The name ${showValue(definition.name)} has no verb.`,
        evidence: [`The description’s verb is ${showValue(lead.verb.text)}.`],
        fix: 'Start the name with what the tool does, as in list_invoices.',
      },
    ];
  },
  examples: {
    fires: [
      { note: 'a bare noun', tools: [{ name: 'invoices', description: 'Lists this year’s invoices.' }] },
    ],
    passes: [
      {
        note: 'the verb comes last',
        tools: [{ name: 'invoices.list', description: 'Lists this year’s invoices.' }],
      },
      {
        note: 'plainly information',
        tools: [{ name: 'invoice_status', description: 'Tells if an invoice is paid.' }],
      },
      {
        note: 'a rare verb',
        tools: [{ name: 'knead_dough', description: 'Kneads the dough for a minute.' }],
      },
    ],
  },
};
