import { termOf, type Lexicon, type Term } from '../lexicon.ts';
import { CLOSE, COMMA, OPEN, REFERENCE } from '../terms.ts';
import { clauseOf, is, isInformation, isVerb, splitOutsideBrackets, type Clause } from './clause.ts';

const endsPhrase = (term: Term | undefined) => !term || term === COMMA || term === OPEN || is(term, 'and');

/** Joins a verb to the particle that it left at the end of its clause. */
function withParticle(terms: Term[], at: number, lexicon: Lexicon): Term | undefined {
  const verb = terms[at];
  if (!verb || lexicon.particles.size === 0) return verb;
  for (let index = at + 1; index < terms.length; index++) {
    if (!endsPhrase(terms[index + 1])) continue;
    const particle = terms[index]?.text ?? '';
    if (!lexicon.particles.has(particle)) continue;
    const joined = lexicon.vocabulary.compounds
      ? lexicon.term(particle + verb.text)
      : lexicon.phrase(verb, particle.split(' '), 0)?.[0];
    if (joined?.act) return { ...joined, text: `${verb.text} … ${particle}` };
  }
  return verb;
}

/** Where the verb should stand: after "This tool lets you", "(Admin)" or "Given an id,". */
function verbPlace(terms: Term[]): number {
  let at = 0;
  if (terms[0] === OPEN) at = terms.indexOf(CLOSE) + 1;
  else if (is(terms[0], 'preposition') || is(terms[0], 'aside')) at = terms.indexOf(COMMA) + 1;
  while (is(terms[at], 'filler')) at++;
  return at;
}

/** "Termin buchen": an infinitive closes the phrase. */
function closingInfinitive(terms: Term[]): Term | undefined {
  return terms.find(
    (term, index) => isVerb(term) && term.form === 'plain' && !term.isNoun && endsPhrase(terms[index + 1]),
  );
}

function verbOf(terms: Term[], lexicon: Lexicon, isOpening: boolean): Term | undefined {
  const at = verbPlace(terms);
  const first = withParticle(terms, at, lexicon);
  const next = terms[at + 1];
  if (!first || is(first, 'not')) return undefined;
  if (lexicon.vocabulary.compounds && isOpening && (first.isNoun || !first.act) && !is(next, 'article')) {
    const infinitive = closingInfinitive(terms);
    if (infinitive) return infinitive;
  }
  if (first.act) {
    // "Order status" and "Record of visits" open with nouns.
    const isSubject = first.isNoun && first.act !== 'read' && (isInformation(next) || is(next, 'of'));
    const isGerund = first.form === 'participle' && at > 0 && isOpening;
    return isGerund || (isVerb(first) && !isSubject) ? first : undefined;
  }
  if (!isOpening || first.senses.size > 0 || first === REFERENCE) return undefined;
  if (isVerb(next) && !next.isNoun) return next;
  // Verbs of reading are few and listed. An unlisted word that takes an object is some other deed.
  return is(next, 'article') ? { ...termOf(first.text, ['change']), isGuess: true } : undefined;
}

/** "… and marks them" starts a clause; "… and reviews" goes on with a list. */
function startsClause(terms: Term[], index: number, lexicon: Lexicon, isInList: boolean): boolean {
  const before = terms[index - 1];
  if (before !== COMMA && !is(before, 'and')) return false;
  const at = is(terms[index], 'filler') ? index + 1 : index;
  const verb = withParticle(terms, at, lexicon);
  if (!isVerb(verb)) return false;
  return is(terms[at + 1], 'article') || (!verb.isNoun && (verb.act === 'read' || !isInList));
}

/** "Marks them as read" and not "Mark them first". Where the two forms are one, advice gives itself away. */
function isThirdPerson(verb: Term | undefined, part: Term[], sentence: Term[]): boolean {
  if (verb?.form !== 'inflected' || verb.isNoun || !is(part[verbPlace(part) + 1], 'article')) return false;
  return !sentence.some((term) => term === REFERENCE || is(term, 'aside') || is(term, 'usage'));
}

/** The languages in which a description opens with its verb. */
export function verbFirstClauses(sentence: Term[], isOpening: boolean, lexicon: Lexicon): Clause[] {
  if (!isOpening && (is(sentence[0], 'usage') || is(sentence[1], 'usage') || is(sentence[2], 'usage')))
    return [];
  const start = verbPlace(sentence);
  let isMain = !is(sentence[start], 'not');
  let isInList = false;
  const parts = splitOutsideBrackets(sentence, (index) => {
    const term = sentence[index];
    if (index <= start || !isMain) return false;
    isMain = !(is(term, 'aside') || is(term, 'not') || is(term, 'relative'));
    isInList ||= term === COMMA;
    return isMain && startsClause(sentence, index, lexicon, isInList);
  });
  return parts.map((part) => {
    const verb = verbOf(part, lexicon, isOpening);
    return clauseOf(part, verb, isOpening, isOpening || isThirdPerson(verb, part, sentence));
  });
}
