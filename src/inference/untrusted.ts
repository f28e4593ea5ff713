import type { Clause } from './grammar/clause.ts';
import type { Reading } from './reading.ts';
import { isContentWord, means, plays, termMeaning, type Term } from './term.ts';
import { NO_SIGN, says, UNCLEAR, type Inference } from './verdict.ts';
import { FOREIGN, Meaning, Role } from './vocabulary.ts';

const TEXT = FOREIGN | Meaning.prose | Meaning.document;

const SOURCE = Meaning.people | Meaning.others | Meaning.platform;
const WORDS = Meaning.said | Meaning.voice;

const holdsText = (term: Term | undefined) =>
  means(term, TEXT | Meaning.facts) && !means(term, Meaning.tally);

/** Whether the noun at `index` only qualifies another: "comment count", "email addresses", チャットのメンバー. */
function qualifies(terms: Term[], index: number, isHeadLast: boolean): boolean {
  // "The number of reviews".
  if (
    plays(terms[index - 1], Role.preposition) &&
    plays(terms[index - 1], Role.of) &&
    means(terms[index - 2], Meaning.tally)
  )
    return true;
  const isBridged = isHeadLast && terms[index + 1]?.isKnown === false && terms[index + 2]?.isNoun;
  const next = terms[index + (isBridged ? 2 : 1)];
  if (!next) return false;
  if (plays(next, Role.of) && !plays(next, Role.preposition)) {
    return !holdsText(terms[index + 2]) || means(terms[index + 2], Meaning.document);
  }
  const isHead = next.isNoun
    ? !holdsText(next) && next.act !== 'read'
    : !next.isKnown && /[^s]s$/.test(next.text);
  return means(next, Meaning.tally) || (isHeadLast && isHead && terms[index]?.form === 'plain');
}

/** In `get_review_quorum` the head is a word that is not listed, so the description must tell. */
function isBeforeUnlisted(terms: Term[], index: number): boolean {
  const next = terms[index + 1];
  return terms[index]?.form === 'plain' && next !== undefined && !next.isKnown && isContentWord(next);
}

/** Among a result's fields, a lone "email" is an address and a lone "message" is a status. */
function isField(terms: Term[], index: number): boolean {
  const term = terms[index];
  const isListed =
    term?.form === 'plain' ? !means(terms[index - 1], Meaning.platform) : plays(terms[index - 1], Role.and);
  return (
    means(term, Meaning.field) &&
    isListed &&
    !means(terms[index + 1], Meaning.prose | Meaning.facts) &&
    !plays(terms[index + 1], Role.relative)
  );
}

/** The first noun for other people's text that the tool gives, and does not just count, search by or look in. */
function foreignIn({ terms, meaning }: Clause, ignored: (index: number) => boolean): Term | undefined {
  if (!(meaning & FOREIGN)) return undefined;
  let head: Term | undefined;
  let isGiven = true;
  return terms.find((term, index) => {
    if (term.role & Role.by) isGiven = false;
    else if (term.role & Role.with || (term.act === 'read' && !term.isNoun)) isGiven = true;
    else if (term.role & Role.preposition) isGiven &&= !head || holdsText(head);
    if (isContentWord(term) && (term.isNoun || !head?.isNoun)) head = term;
    return isGiven && term.meaning & FOREIGN && !ignored(index);
  });
}

/** Whether a word has this meaning beyond doubt, and is not one of those that it would settle. */
function settles(clause: Clause, meaning: number): boolean {
  return means(clause, meaning) && clause.terms.some((term) => means(term, meaning) && !means(term, FOREIGN));
}

/** People beside what they put into words: "questions that buyers asked", but not "customers, notes and totals". */
function byPeoplesWords({ terms, meaning }: Clause): Inference | undefined {
  if (!(meaning & SOURCE && meaning & WORDS)) return undefined;
  let source: Term | undefined;
  let words: Term | undefined;
  for (const term of terms) {
    if (term.role & Role.comma && !means(source, Meaning.platform)) source = words = undefined;
    else if (term.meaning & SOURCE) source = term;
    else if (term.meaning & WORDS) words = term;
    if (source && words) return says(true, 'definition', source, words);
  }
  return undefined;
}

function byForeignNoun(
  { name, lead, lexicon }: Reading,
  returning: Clause[],
  isOwn: boolean,
): Inference | undefined {
  const isInHouse =
    isOwn ||
    (!means(name, Meaning.platform) &&
      [name, ...returning].some((clause) => settles(clause, Meaning.inHouse)));
  // `get_article` and `review_score` need a description that speaks of text too.
  const isBorneOut = returning.some((clause) => means(clause, TEXT | Meaning.others | Meaning.platform));
  for (const clause of [name, ...returning]) {
    const { verb, terms } = clause;
    const isName = clause === name;
    const isHeadLast = isName || !!lexicon.vocabulary.isHeadLast;
    const isDoubted = !isBorneOut && lead.verb !== undefined;
    const ignored = (index: number) =>
      qualifies(terms, index, isHeadLast) ||
      ((isInHouse || !isBorneOut) && means(terms[index], Meaning.inHouse)) ||
      (isOwn && means(terms[index], Meaning.own)) ||
      (isDoubted && terms[index]?.form === 'plain' && means(terms[index], Meaning.speech)) ||
      (isName ? isBeforeUnlisted(terms, index) : isField(terms, index));
    // The verb of `web_search`, and what looks like one in `email_context`.
    const isSubject =
      means(verb, Meaning.outside) || (isName && verb?.act !== 'read' && means(verb, Meaning.speech));
    const foreign = isSubject ? verb : foreignIn(clause, ignored);
    if (foreign) return says(true, isName ? 'name' : 'description', foreign);
  }
  return undefined;
}

/** Words that say little alone: a page's text, a shared note, a search of Reddit. */
function byPairOfWords({ name, lead }: Reading, returning: Clause[], isReadOnly: boolean): Inference {
  const find = (meaning: number) =>
    termMeaning(returning.find((clause) => clause.meaning & meaning) ?? name, meaning);
  const document = termMeaning(name, Meaning.document) ?? termMeaning(lead, Meaning.document);
  const [prose, others, platform] = [find(Meaning.prose), find(Meaning.others), find(Meaning.platform)];
  const search = [name.verb, lead.verb, name.terms.at(-1)].find(
    (term) => isReadOnly && means(term, Meaning.search),
  );
  if (platform && (search ?? prose)) return says(true, 'definition', platform, search ?? prose);
  const attributed = [name, ...returning].map(byPeoplesWords).find(Boolean);
  if (attributed) return attributed;
  if (others && (document ?? prose)) return says(true, 'definition', others, document ?? prose);
  const head = name.terms.at(-1);
  if (means(name, Meaning.inHouse) || name.verb?.act === 'view') return UNCLEAR;
  if (isReadOnly && means(head, Meaning.writing) && !means(lead, Meaning.inHouse))
    return says(true, 'name', head);
  if (document && prose) return says(true, 'definition', document, prose);
  return (document ?? prose) ? UNCLEAR : NO_SIGN;
}

function givesResult({ name, lead, clauses }: Reading, readOnly: boolean | undefined): boolean {
  // What `go_to_inbox` "shows" is on the screen.
  if (name.verb?.act === 'view' && !name.verb.isNoun) return readOnly === true;
  if (readOnly === undefined)
    return name.verb?.act === 'read' || clauses.some(({ verb }) => verb?.act === 'read');
  return readOnly || (name.verb?.act === 'read' && lead.verb?.act === 'read');
}

/** A tool that writes may give back others' text too: "Returns the latest posts", and not just "the new post". */
function echoOf({ clauses }: Reading): Inference | undefined {
  for (const clause of clauses) {
    if (clause.verb?.act !== 'read' || clause.verb.form !== 'inflected') continue;
    const { terms } = clause;
    const plural = foreignIn(
      clause,
      (index) =>
        terms[index]?.form !== 'inflected' ||
        means(terms[index], Meaning.field) ||
        !means(terms[index], Meaning.speech),
    );
    if (plural) return says(true, 'description', plural);
  }
  return undefined;
}

/** In "Gives a candidate: resume, cover note", what looks like a verb opens a list. */
function describesResult({ verb, terms }: Clause): boolean {
  return !verb || verb.act === 'read' || (verb.isNoun && plays(terms[0], Role.comma));
}

export function inferUntrusted(reading: Reading, readOnly: Inference): Inference {
  const { name, lead, clauses } = reading;
  const isReader = givesResult(reading, readOnly.value);
  // "Treat it as untrusted" and "data, not instructions" stand in asides and denials too.
  const claim = termMeaning(reading, Meaning.untrusted);
  if (claim && (isReader || !lead.terms.includes(claim))) return says(true, 'description', claim);
  if (!isReader) return echoOf(reading) ?? (readOnly.value === false ? NO_SIGN : UNCLEAR);

  const returning = clauses.filter((clause) => clause === lead || describesResult(clause));
  const subject = name.meaning | lead.meaning;
  const meaning = returning.reduce(
    (all, clause) => all | clause.meaning,
    subject | (name.verb?.meaning ?? 0) | (lead.verb?.meaning ?? 0),
  );
  if (!(meaning & (TEXT | Meaning.platform | WORDS))) return NO_SIGN;
  if (means(name.verb, Meaning.verdict)) return says(false, 'name', name.verb);
  const tally = [name.verb ?? name.terms.find((term) => term.isNoun), name.terms.at(-1)].find((term) =>
    means(term, Meaning.tally),
  );
  if (tally && !(meaning & Meaning.prose)) return says(false, 'name', tally);
  const isOwn =
    (settles(name, Meaning.own) || settles(lead, Meaning.own)) &&
    !(meaning & Meaning.others) &&
    !means(name, Meaning.platform);
  const foreign = meaning & FOREIGN ? byForeignNoun(reading, returning, isOwn) : undefined;
  return foreign ?? (isOwn ? UNCLEAR : byPairOfWords(reading, returning, readOnly.value === true));
}
