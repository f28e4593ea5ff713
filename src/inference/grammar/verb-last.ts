import { means, plays, type Term } from '../term.ts';
import { Meaning, Role } from '../vocabulary.ts';
import { clauseOf, splitAfter, type Clause, type Sentence } from './clause.ts';

const INFLECTED = /[ぁ-ん]$/;
/** These name another subject than the tool, or say what can be done. */
const SUBJECT = /^(?:は|が|でき|可能)/;

function endsClause(before: Term | undefined, last: Term | undefined): boolean {
  if (plays(last, Role.not | Role.aside)) return true;
  if (plays(last, Role.and)) return !!before?.isVerb;
  return plays(before, Role.filler) || (!!before?.isVerb && INFLECTED.test(before.text));
}

/** In 検索を行う the verb that matters is the noun before "do". */
function verbOf(part: Term[]): Term | undefined {
  const end = plays(part.at(-1), Role.close)
    ? part.findLastIndex((term) => term.role & Role.open)
    : undefined;
  const known = part.slice(0, end).filter((term) => term.isVerb || term.isNoun);
  const last = known.at(-1);
  const verb = last?.act === 'do' && known.at(-2)?.isVerb ? known.at(-2) : last;
  return verb?.isVerb ? verb : undefined;
}

/** Japanese: the verb closes its clause, and "not" and "if" follow the verb. */
export function verbLastClauses(sentence: Sentence): Clause[] {
  const { terms, isOpening } = sentence;
  if (!isOpening && plays(sentence, Role.usage)) return [];
  const roles = Role.comma | Role.and | Role.not | Role.aside;
  return splitAfter(sentence, roles, (index) => endsClause(terms[index - 1], terms[index]))
    .filter((part) => !plays(part.at(-1), Role.aside))
    .map((part) => {
      if (plays(part.at(-1), Role.not)) return clauseOf(part.toReversed(), undefined, isOpening);
      const verb = verbOf(part);
      const isOwnEffect =
        means(verb, Meaning.effect) &&
        plays(part.at(-1), Role.filler) &&
        !terms.some(({ text }) => SUBJECT.test(text));
      return clauseOf(part, verb, isOpening, isOpening || isOwnEffect);
    });
}
