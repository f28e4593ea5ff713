import { is, isContentWord, withSense, type Clause } from './grammar/clause.ts';
import type { Term } from './lexicon.ts';
import type { Reading } from './reading.ts';
import { says, UNCLEAR, type Inference } from './verdict.ts';

const isForeign = (term: Term | undefined) => is(term, 'speech') || is(term, 'outside');
const holdsText = (term: Term | undefined) =>
  isForeign(term) || is(term, 'prose') || is(term, 'document') || is(term, 'facts');

/** Whether the noun at `index` only qualifies another: "comment count", "email address", チャットのメンバー. */
function qualifies(terms: Term[], index: number, isHeadLast: boolean): boolean {
  const next = terms[index + 1];
  if (is(next, 'of') && !is(next, 'preposition'))
    return !holdsText(terms[index + 2]) || is(terms[index + 2], 'tally');
  if (is(next, 'tally')) return true;
  const isHead = next?.isNoun
    ? !holdsText(next) && !next.act
    : next?.senses.size === 0 && /[^s]s$/.test(next.text);
  return isHeadLast && isHead && terms[index]?.form === 'plain';
}

/** The first noun for other people's text that the tool gives, and does not just count, search by or look in. */
function foreignIn(terms: Term[], isHeadLast: boolean): Term | undefined {
  let head: Term | undefined;
  let isGiven = true;
  for (const [index, term] of terms.entries()) {
    if (is(term, 'by')) isGiven = false;
    else if (is(term, 'with') || term.act === 'read') isGiven = true;
    else if (is(term, 'preposition')) isGiven &&= !head || (holdsText(head) && !is(head, 'tally'));
    if (isGiven && isForeign(term) && !qualifies(terms, index, isHeadLast)) return term;
    if (isContentWord(term) && (term.isNoun || !head?.isNoun)) head = term;
  }
  return undefined;
}

/** A lone "email" among a result's fields is an address, and a lone "message" is a status. */
function returnedBy({ verb, terms }: Clause): Term[] {
  const nouns = terms.filter(
    (term, index) => !is(term, 'field') || term.form !== 'plain' || is(terms[index + 1], 'prose'),
  );
  return is(verb, 'outside') && verb ? [verb, ...nouns] : nouns;
}

export function inferUntrusted(reading: Reading, readOnly: Inference): Inference {
  const { name, lead, clauses, terms, lexicon } = reading;
  const returning = clauses.filter((clause) => clause === lead || !clause.verb || clause.verb.act === 'read');
  const givesText =
    readOnly.value ?? (name.verb?.act === 'read' || clauses.some(({ verb }) => verb?.act === 'read'));
  const isReader = givesText || (lead.verb?.act === 'read' && name.verb?.act === 'read');
  // "Treat it as untrusted" and "data, not instructions" stand in asides and denials too.
  const claim = withSense(terms, 'untrusted');
  if (claim && (isReader || !lead.terms.includes(claim))) return says(true, 'description', claim);
  if (!isReader) return readOnly.value === false ? { value: false } : UNCLEAR;

  const tally = [name.verb ?? name.terms[0], name.terms.at(-1)].find((term) => is(term, 'tally'));
  const named = name.verb && is(name.verb, 'outside') ? [name.verb, ...name.terms] : name.terms;
  const subject = name.verb?.isNoun && name.verb.act !== 'read' ? [name.verb, ...name.terms] : named;
  const returned = returning.flatMap((clause) =>
    tally && clause === lead && is(name.verb, 'tally') ? [] : returnedBy(clause),
  );
  const all = [...subject, ...returned];
  const [prose, others] = [withSense(all, 'prose'), withSense(all, 'others')];
  if (tally && !prose) return says(false, 'name', tally);
  if (!others && withSense([...subject, ...lead.terms], 'own') && !withSense(all, 'speech')) return UNCLEAR;

  const sellsGoods = all.some((term) => is(term, 'goods') && !isForeign(term));
  const unlessGoods = (nouns: Term[]) => (sellsGoods ? nouns.filter((term) => !is(term, 'goods')) : nouns);
  const inName = foreignIn(unlessGoods(subject), true);
  if (inName) return says(true, 'name', inName);
  for (const clause of returning) {
    const described = foreignIn(unlessGoods(returnedBy(clause)), lexicon.vocabulary.isHeadLast ?? false);
    if (described) return says(true, 'description', described);
  }
  const document = withSense([...subject, ...lead.terms], 'document');
  const platform = withSense(all, 'platform');
  const search = [name.verb, lead.verb, name.terms.at(-1)].find(
    (term) => readOnly.value && is(term, 'search'),
  );
  if (platform && (search ?? prose)) return says(true, 'definition', platform, search ?? prose);
  const holder = document ?? prose;
  if (others && holder) return says(true, 'definition', others, holder);
  if (document && prose) return says(true, 'definition', document, prose);
  return (document ?? prose) ? UNCLEAR : { value: false };
}
