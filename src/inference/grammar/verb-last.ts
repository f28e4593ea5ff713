import type { Term } from '../lexicon.ts';
import { CLOSE, COMMA, OPEN } from '../terms.ts';
import { clauseOf, is, isVerb, splitOutsideBrackets, withSense, type Clause } from './clause.ts';

const INFLECTED = /[ぁ-ん]$/;

function endsClause(before: Term | undefined, last: Term | undefined): boolean {
  if (is(last, 'not') || is(last, 'aside')) return true;
  if (last === COMMA) return is(before, 'filler') || (isVerb(before) && INFLECTED.test(before.text));
  return isVerb(before) && is(last, 'and');
}

/** In 検索を行う the verb that matters is the noun before "do". */
function verbOf(part: Term[]): Term | undefined {
  const stated = part.at(-1) === CLOSE ? part.slice(0, part.lastIndexOf(OPEN)) : part;
  const known = stated.filter((term) => term.act ?? term.isNoun);
  const last = known.at(-1);
  const verb = last?.act === 'do' && isVerb(known.at(-2)) ? known.at(-2) : last;
  return isVerb(verb) ? verb : undefined;
}

/** Japanese: the verb closes its clause, and "not" and "if" follow the verb. */
export function verbLastClauses(sentence: Term[], isOpening: boolean): Clause[] {
  if (!isOpening && withSense(sentence, 'usage')) return [];
  return splitOutsideBrackets(sentence, (index) => endsClause(sentence[index - 2], sentence[index - 1]))
    .filter((part) => !is(part.at(-1), 'aside'))
    .map((part) =>
      is(part.at(-1), 'not')
        ? { terms: [], denied: part.toReversed(), isOpening, isOwn: true }
        : clauseOf(part, verbOf(part), isOpening),
    );
}
