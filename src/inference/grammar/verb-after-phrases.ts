import type { Term } from '../lexicon.ts';
import { COMMA, OPEN } from '../terms.ts';
import { clauseOf, is, isVerb, splitOutsideBrackets, verbAmong, withSense, type Clause } from './clause.ts';

/** 的 after a verb, or 已 before it, makes it describe a noun. */
function verbOf(part: Term[]): Term | undefined {
  const end = part.findIndex((term, index) => is(term, 'not') || (term === OPEN && index > 0));
  const stated = end === -1 ? part : part.slice(0, end);
  return verbAmong(
    stated.filter(
      (term, index) => term !== COMMA && !is(part[index + 1], 'of') && !is(part[index - 1], 'relative'),
    ),
  );
}

/** Chinese: phrases such as "by id" may precede the verb, and commas part clauses as well as lists. */
export function verbAfterPhrasesClauses(sentence: Term[], isOpening: boolean): Clause[] {
  const clauses: Clause[] = [];

  const isBreak = (term: Term | undefined) => term === COMMA || is(term, 'and');
  for (const part of splitOutsideBrackets(sentence, (index) => isBreak(sentence[index - 1]))) {
    const hasVerb = clauses.some((clause) => clause.verb);
    const isAdvice = is(part[0], 'aside') || withSense(part, 'usage');
    if (isAdvice && (hasVerb || !isOpening)) break;
    const outcome = part.find(
      (term, index) => isVerb(term) && is(part[index - 1], 'will') && term.act !== 'create',
    );
    const verb = (hasVerb || !isOpening ? outcome : undefined) ?? verbOf(part);
    const followsAnd = is(clauses.at(-1)?.terms.at(-1), 'and');
    const isListed =
      hasVerb &&
      !outcome &&
      !followsAnd &&
      verb?.act !== 'read' &&
      (!!verb?.isNoun || verb !== part[0] || part.length < 3);
    clauses.push(clauseOf(part, isListed ? undefined : verb, isOpening, isOpening || outcome !== undefined));
  }
  return clauses;
}
