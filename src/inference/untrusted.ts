import type { Clause } from './clauses.ts';
import type { Term } from './lexicon.ts';
import { withSense, type Reading } from './reading.ts';
import { says, UNCLEAR, type Inference } from './verdict.ts';

const isTally = (term: Term | undefined) => !!term?.senses.has('tally');

/** Other people's text, unless it is only counted or names a setting: "number of comments", "email address". */
function foreignIn(terms: Term[]): Term | undefined {
  return terms.find((term, index) => {
    if (!term.senses.has('speech') && !term.senses.has('outside')) return false;
    if (isTally(terms[index + 1])) return false;
    return !(terms[index - 1]?.senses.has('preposition') && isTally(terms[index - 2]));
  });
}

function returnedBy({ clauses, lead }: Reading): Term[] {
  const returns = (clause: Clause) => clause === lead || !clause.verb || clause.verb.act === 'read';
  return clauses
    .filter(returns)
    .flatMap(({ verb, terms }) => (verb?.senses.has('outside') ? [verb, ...terms] : terms));
}

export function inferUntrusted(reading: Reading, readOnly: Inference): Inference {
  const { name, lead, clauses, terms } = reading;
  const returnsText = readOnly.value !== false || name.verb?.act === 'read' || lead.verb?.act === 'read';
  for (const clause of clauses) {
    const claim = withSense(clause.terms, 'untrusted');
    if (claim && (returnsText || clause !== lead)) return says(true, 'description', claim);
  }
  if (!returnsText) return { ...readOnly, value: false };
  if (readOnly.value === undefined && !clauses.some((clause) => clause.verb?.act === 'read')) return UNCLEAR;

  const subject =
    name.verb?.isNoun || name.verb?.senses.has('outside') ? [name.verb, ...name.terms] : name.terms;
  const head = name.terms.at(-1);
  if (isTally(head) || name.verb?.senses.has('tally'))
    return says(false, 'name', isTally(head) ? head : name.verb);
  const named = foreignIn(subject);
  if (named) return says(true, 'name', named);
  const returned = returnedBy(reading);
  const described = foreignIn(returned);
  if (described) return says(true, 'description', described);

  const all = [...subject, ...returned];
  const [document, prose, others] = [
    withSense(all, 'document'),
    withSense(all, 'prose'),
    withSense(all, 'others'),
  ];
  if (others && (document ?? prose)) return says(true, 'description', others, document ?? prose);
  if (document && prose && !withSense(terms, 'own')) return says(true, 'description', document, prose);
  return (document ?? prose) ? UNCLEAR : { value: false };
}
