import { guessedDeed, plays, type Term } from '../term.ts';
import { Role } from '../vocabulary.ts';
import { clauseOf, splitAfter, verbAmong, type Clause, type Sentence } from './clause.ts';

/** 的 after a verb, or 已 before it, makes it describe a noun. */
function verbOf(part: Term[]): Term | undefined {
  const end = part.findIndex((term, index) => term.role & Role.not || (term.role & Role.open && index > 0));
  return verbAmong(
    (end === -1 ? part : part.slice(0, end)).filter(
      (term, index) =>
        !plays(term, Role.comma) &&
        !plays(part[index + 1], Role.of) &&
        !plays(part[index - 1], Role.relative),
    ),
  );
}

function unlistedDeed(part: Term[]): Term | undefined {
  const handling = part.find((term) => term.role & Role.handling);
  return handling && guessedDeed(handling);
}

/** After a comma, a word that could be a verb is more often one more item of a list. */
function laterVerbOf(part: Term[], followsAnd: boolean): Term | undefined {
  const verb = verbOf(part);
  const opensClause = verb === part[0] && !verb?.isNoun && part.length > 2;
  return followsAnd || opensClause || verb?.act === 'read' ? verb : undefined;
}

/** Chinese: phrases such as "by id" may precede the verb, and commas part clauses as well as lists. */
export function verbAfterPhrasesClauses(sentence: Sentence): Clause[] {
  const { isOpening } = sentence;
  const clauses: Clause[] = [];
  let hasVerb = false;
  let followsAnd = false;
  for (const part of splitAfter(sentence, Role.comma | Role.and, () => true)) {
    const isLater: boolean = hasVerb || !isOpening;
    if (isLater && (plays(part[0], Role.aside) || part.some((term) => term.role & Role.usage))) break;
    const outcome: Term | undefined = part.find(
      (term, index) => isLater && term.isVerb && plays(part[index - 1], Role.will),
    );
    const verb: Term | undefined =
      outcome ?? (hasVerb ? laterVerbOf(part, followsAnd) : (verbOf(part) ?? unlistedDeed(part)));
    if (isOpening || hasVerb || verb || part.some((term) => term.role & (Role.not | Role.with)))
      clauses.push(clauseOf(part, verb, isOpening, isOpening || outcome !== undefined));
    hasVerb ||= verb !== undefined;
    followsAnd = plays(part.at(-1), Role.and);
  }
  return clauses;
}
