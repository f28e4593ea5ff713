import type { Lexicon } from '../lexicon.ts';
import { guessedDeed, means, plays, termOf, type Term } from '../term.ts';
import { INFORMATION, Meaning, Role } from '../vocabulary.ts';
import { clauseOf, splitAfter, type Clause, type Sentence } from './clause.ts';

const JOINS = Role.comma | Role.and;
/** After these, a verb is no longer the sentence's own. */
const SUBORDINATES = Role.aside | Role.not | Role.relative;

const endsPhrase = (term: Term | undefined) => term === undefined || (term.role & (JOINS | Role.open)) !== 0;

/** Joins a verb to the particle that it left at the end of its clause. */
function withParticle(terms: Term[], at: number, lexicon: Lexicon): Term | undefined {
  const verb = terms[at];
  const { compounds } = lexicon.vocabulary;
  if (!verb || !(compounds || lexicon.word(verb.text).phrases)) return verb;
  for (let index = at + 1; index < terms.length; index++) {
    const particle = (terms[index] as Term).text;
    if (!lexicon.particles.has(particle) || !endsPhrase(terms[index + 1])) continue;
    const joined = compounds
      ? lexicon.word(particle + verb.text)
      : lexicon.phrase(lexicon.word(verb.text), particle.split(' '), 0);
    if (joined?.term.act)
      return termOf(`${verb.text} … ${particle}`, joined.term, joined.term.form, verb.lemmas);
  }
  return verb;
}

/** Where the verb should stand: after "This tool lets you", "(Admin)" or "Given an id,". */
function verbPlace(terms: Term[]): number {
  let at = 0;
  if (plays(terms[0], Role.open | Role.preposition | Role.aside)) {
    const end = plays(terms[0], Role.open) ? Role.close : Role.comma;
    if (!plays(terms[0], Role.filler)) at = terms.findIndex((term) => term.role & end) + 1;
  }
  // "This modifies the list".
  if (plays(terms[at], Role.pronoun) && terms[at + 1]?.form === 'inflected' && terms[at + 1]?.isVerb) at++;
  while (plays(terms[at], Role.filler)) at++;
  return at;
}

/** "Termin buchen": an infinitive closes the phrase. */
function closingInfinitive(terms: Term[]): Term | undefined {
  return terms.find(
    (term, index) => term.isVerb && term.form === 'plain' && !term.isNoun && endsPhrase(terms[index + 1]),
  );
}

function verbAt(terms: Term[], at: number, lexicon: Lexicon, isOpening: boolean): Term | undefined {
  const first = withParticle(terms, at, lexicon);
  const next = terms[at + 1];
  if (!first) return undefined;
  if (
    lexicon.vocabulary.compounds &&
    isOpening &&
    (first.isNoun || !first.act) &&
    !plays(next, Role.article)
  ) {
    const infinitive = closingInfinitive(terms);
    if (infinitive && !plays(first, Role.not)) return infinitive;
  }
  if (first.isVerb) {
    // "Order status" and "Record of visits" open with nouns.
    const isSubject =
      first.isNoun &&
      first.act !== 'read' &&
      !plays(first, Role.imperative) &&
      (means(next, INFORMATION) || plays(next, Role.of));
    return isSubject ? undefined : first;
  }
  if (!isOpening) return undefined;
  // "A tool for sending mail."
  if (first.act && at > 0) return first;
  if (first.isKnown) return undefined;
  if (next?.isVerb && !next.isNoun) return next;
  // Verbs of reading are few and listed. An unlisted word that takes an object is some other deed.
  return plays(next, Role.article) ? guessedDeed(first) : undefined;
}

/** "… and marks them" starts a clause; "… and reviews" goes on with a list. */
function startsClause(terms: Term[], index: number, lexicon: Lexicon, isInList: boolean): boolean {
  const at = plays(terms[index], Role.filler) ? index + 1 : index;
  if (!terms[at]?.isVerb && !lexicon.vocabulary.compounds) return false;
  const verb = withParticle(terms, at, lexicon);
  if (!verb?.isVerb) return false;
  return plays(terms[at + 1], Role.article) || (!verb.isNoun && (verb.act === 'read' || !isInList));
}

/** "Marks them as read" and not "Mark them first". Where the two forms are one, advice gives itself away. */
function isThirdPerson(verb: Term | undefined, next: Term | undefined, sentence: Sentence): boolean {
  const isAdvice = plays(sentence, Role.reference | Role.aside | Role.usage);
  if (verb?.form !== 'inflected' || isAdvice) return false;
  // "Saves changes" and "Updates the list", but not "Updates appear later".
  if (means(verb, Meaning.effect) || verb.act === 'destroy')
    return plays(next, Role.article) || !!next?.isNoun;
  return !verb.isNoun && plays(next, Role.article);
}

/** The languages in which a description opens with its verb. */
export function verbFirstClauses(sentence: Sentence, lexicon: Lexicon): Clause[] {
  const { terms, isOpening } = sentence;
  if (!isOpening && plays(sentence, Role.usage) && terms.slice(0, 3).some((term) => term.role & Role.usage))
    return [];
  const start = verbPlace(terms);
  let isMain = true;
  let isInList = false;
  const parts = splitAfter(sentence, JOINS | SUBORDINATES, (index) => {
    if (index < start || !isMain) return false;
    isMain = !plays(terms[index], SUBORDINATES);
    isInList ||= plays(terms[index], Role.comma);
    return isMain && startsClause(terms, index + 1, lexicon, isInList);
  });
  return parts.map((part, place) => {
    const at = place === 0 ? start : verbPlace(part);
    const verb = verbAt(part, at, lexicon, isOpening);
    return clauseOf(part, verb, isOpening, isOpening || isThirdPerson(verb, part[at + 1], sentence));
  });
}
