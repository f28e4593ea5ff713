import { termOf, type Lexicon, type Term } from './lexicon.ts';
import { CLOSE, COMMA, OPEN, REFERENCE, STOP } from './terms.ts';
import type { Act } from './vocabulary.ts';

/** One thing that a description says the tool does, or a phrase without a verb. */
export interface Clause {
  verb?: Term;
  /** Its other terms, without what is denied or said in an aside. */
  terms: Term[];
  /** What follows "not", "never" or "without". */
  denied: Term[];
  /** The place of its sentence in the description. */
  sentence: number;
}

const isVerb = (term: Term | undefined): term is Term & { act: Act } =>
  term?.act !== undefined && term.form !== 'participle';
const isInformation = (term: Term | undefined) =>
  !!term && (term.senses.has('facts') || term.senses.has('tally'));

/** The verb among words in no fixed order, as in `order_cancel`, `list_open_orders` or 根据名称搜索. */
export function verbAmong(terms: Term[]): Term | undefined {
  const verbs = terms.filter(isVerb);
  const first = verbs[0];
  if (!first?.isNoun) return first;
  const last = terms.at(-1);
  const certain = verbs.find((verb) => !verb.isNoun && (first.act !== 'read' || verb === last));
  if (certain || first.act === 'read') return certain ?? first;
  return verbs.find((verb) => verb.act === 'read' && (verb === last || verb === verbs[1])) ?? first;
}

function splitAt(terms: Term[], endsBefore: (term: Term, index: number) => boolean): Term[][] {
  const parts: Term[][] = [];
  let start = 0;
  for (let index = 1; index <= terms.length; index++) {
    const term = terms[index];
    if (term && !endsBefore(term, index)) continue;
    parts.push(terms.slice(start, index));
    start = index;
  }
  return parts;
}

/** Sorts the terms that follow a verb. An aside runs to the end, or to the bracket that closes it. */
function clauseOf(terms: Term[], verb: Term | undefined, sentence: number): Clause {
  const clause: Clause = { verb, terms: [], denied: [], sentence };
  let target: Term[] | undefined = clause.terms;
  for (const term of terms) {
    if (term === CLOSE) target = clause.terms;
    else if (term.senses.has('not')) target = clause.denied;
    else if (term.senses.has('aside') && clause.terms.length > 0) target = undefined;
    else if (term !== verb && term !== STOP) target?.push(term);
  }
  return clause;
}

/** Joins a verb to the particle that it left at the end of its clause. */
function withParticle(terms: Term[], at: number, lexicon: Lexicon): Term | undefined {
  const verb = terms[at];
  if (!verb || lexicon.particles.size === 0) return verb;
  for (let index = at + 1; index < terms.length; index++) {
    const particle = terms[index]?.text ?? '';
    if (!lexicon.particles.has(particle)) continue;
    const next = terms[index + 1];
    if (next && next !== COMMA && next !== OPEN && !next.senses.has('and')) continue;
    const joined = lexicon.term(particle + verb.text);
    if (joined.act) return { ...joined, text: `${verb.text} … ${particle}` };
  }
  return verb;
}

/** Skips "This tool lets you", "Gmail:" and "Given an id,". */
function leadPlace(terms: Term[]): number {
  let at = 0;
  const opener = terms[0];
  if (opener === OPEN) at = terms.indexOf(CLOSE) + 1;
  else if (opener?.senses.has('preposition') || opener?.senses.has('aside')) at = terms.indexOf(COMMA) + 1;
  while (
    terms[at]?.senses.has('filler') ||
    terms[at + 1]?.text === 'tool' ||
    terms[at]?.text.endsWith('ly')
  ) {
    if (isVerb(terms[at]) && !terms[at]?.senses.has('filler')) break;
    at++;
  }
  return at;
}

function leadVerb(terms: Term[], lexicon: Lexicon, isOpening: boolean): Term | undefined {
  const at = leadPlace(terms);
  const first = withParticle(terms, at, lexicon);
  const next = terms[at + 1];
  if (!first) return undefined;
  if (lexicon.vocabulary.compounds && (first.isNoun || !isVerb(first))) {
    // "Termin buchen": the infinitive closes the phrase.
    const end = terms.findIndex((term) => term === COMMA || term === OPEN || term.senses.has('and'));
    const last = end > 0 && isVerb(terms[end - 1]) ? terms[end - 1] : terms.at(-1);
    if (isVerb(last) && last.form === 'plain' && !last.isNoun && !next?.senses.has('article')) return last;
  }
  if (isVerb(first)) {
    const headsPhrase =
      first.isNoun &&
      first.act !== 'read' &&
      (isInformation(next) || /^(of|de|des|du|do|da|del)$/.test(next?.text ?? ''));
    return headsPhrase ? undefined : first;
  }
  if (!isOpening) return undefined;
  if (at > 0 && first.form === 'participle') return first;
  if (first.senses.size > 0 || first === REFERENCE) return undefined;
  if (isVerb(next) && !next.isNoun) return next;
  // Verbs of reading are few and listed. An unlisted word that takes an object is some other deed.
  return next?.senses.has('article') ? { ...termOf(first.text, ['change']), isGuess: true } : undefined;
}

/** "… and marks them" starts a clause; "… and reviews" goes on with a list. */
function startsClause(terms: Term[], index: number, lexicon: Lexicon): boolean {
  const before = terms[index - 1];
  if (before !== COMMA && !before?.senses.has('and')) return false;
  const verb = withParticle(terms, index, lexicon);
  if (!isVerb(verb)) return false;
  if (terms[index + 1]?.senses.has('article')) return true;
  return !verb.isNoun && (before !== COMMA || verb.act === 'read');
}

function verbFirstClauses(terms: Term[], lexicon: Lexicon, sentence: number): Clause[] {
  const start = leadPlace(terms);
  let isOpen = true;
  let depth = 0;
  const parts = splitAt(terms, (term, index) => {
    if (term === OPEN) depth++;
    else if (term === CLOSE) depth--;
    if (depth > 0 || index <= start) return false;
    if (term.senses.has('aside') || term.senses.has('not') || term.senses.has('relative')) isOpen = false;
    return isOpen && startsClause(terms, index, lexicon);
  });
  if (terms[start]?.senses.has('not')) return [clauseOf(terms, undefined, sentence)];
  return parts.map((part) => clauseOf(part, leadVerb(part, lexicon, sentence === 0), sentence));
}

/** Chinese: phrases such as "by id" may precede the verb, and 的 or 已 turn a verb into an attribute. */
function verbAfterPhrasesClauses(terms: Term[], sentence: number): Clause[] {
  let depth = 0;
  const parts = splitAt(terms, (term, index) => {
    if (term === OPEN) depth++;
    else if (term === CLOSE) depth--;
    return depth <= 0 && (terms[index - 1] === COMMA || !!terms[index - 1]?.senses.has('and'));
  });
  return parts.map((part, place) => {
    const end = part.findIndex((term) => term.senses.has('not') || term === OPEN);
    const candidates = (end > 0 || part[0]?.senses.has('not') ? part.slice(0, end) : part).filter(
      (term, index) =>
        term !== COMMA && part[index + 1]?.text !== '的' && !part[index - 1]?.senses.has('relative'),
    );
    const isAside = part.some(
      (term, index) => term.senses.has('usage') || (index === 0 && term.senses.has('aside')),
    );
    const verb = isAside && (sentence > 0 || place > 0) ? undefined : verbAmong(candidates);
    const isListed =
      place > 0 && verb?.isNoun && verb.act !== 'read' && !terms[terms.indexOf(verb) - 1]?.senses.has('and');
    return clauseOf(
      isAside && !verb ? [] : part,
      isListed && parts[0]?.some(isVerb) ? undefined : verb,
      sentence,
    );
  });
}

/** Japanese: the verb closes its clause, and "not" follows the verb. */
function verbLastClauses(terms: Term[], sentence: number): Clause[] {
  const parts = splitAt(terms, (_, index) => {
    const [verb, link] = [terms[index - 2], terms[index - 1]];
    if (link?.senses.has('not') || link?.senses.has('aside')) return true;
    if (link === COMMA) return !!verb?.senses.has('filler') || (isVerb(verb) && /[ぁ-ん]$/.test(verb.text));
    return isVerb(verb) && !!link?.senses.has('and');
  });
  return parts.map((part) => {
    const last = part.at(-1);
    if (last?.senses.has('not')) return { terms: [], denied: part, sentence };
    if (last?.senses.has('aside') || part.some((term) => term.senses.has('usage')))
      return { terms: [], denied: [], sentence };
    const open = part.at(-1) === CLOSE ? part.lastIndexOf(OPEN) : -1;
    const head = (open > 0 ? part.slice(0, open) : part).findLast((term) => term.act || term.isNoun);
    const verb =
      head?.act === 'do'
        ? part[part.lastIndexOf(head) - 2]?.act
          ? part[part.lastIndexOf(head) - 2]
          : head
        : head;
    return clauseOf(part, isVerb(verb) ? verb : undefined, sentence);
  });
}

export function clausesOf(terms: Term[], lexicon: Lexicon): Clause[] {
  const { verbPlace } = lexicon.vocabulary;
  const clauses: Clause[] = [];
  let sentence = 0;
  for (const part of splitAt(terms, (term) => term === STOP)) {
    const words = part[0] === STOP ? part.slice(1) : part;
    if (words.length === 0) continue;
    if (verbPlace === 'last') clauses.push(...verbLastClauses(words, sentence));
    else if (verbPlace === 'after-phrases') clauses.push(...verbAfterPhrasesClauses(words, sentence));
    else if (sentence === 0 || !words.slice(0, 3).some((term) => term.senses.has('usage'))) {
      clauses.push(...verbFirstClauses(words, lexicon, sentence));
    }
    // A label such as "Admin:" or "Read-only." does not use up the opening sentence.
    if (sentence > 0 || words.length > 2 || clauses.at(-1)?.verb) sentence++;
  }
  return clauses;
}
