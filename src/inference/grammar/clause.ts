import type { Term } from '../lexicon.ts';
import { CLOSE, OPEN } from '../terms.ts';
import type { Act, Sense } from '../vocabulary.ts';

/** One thing that a definition says the tool does, or a phrase without a verb. */
export interface Clause {
  verb?: Term;
  /** Its other terms, without what is denied or said in an aside. */
  terms: Term[];
  /** What follows "not", "never" or "without". */
  denied: Term[];
  /** Whether it is part of the description's first sentence. */
  isOpening: boolean;
  /** Whether the tool is who acts. After the first sentence, it is often the agent. */
  isOwn: boolean;
}

export function is(term: Term | undefined, sense: Sense): boolean {
  return term !== undefined && term.senses.has(sense);
}

export function withSense(terms: Term[], sense: Sense): Term | undefined {
  for (const term of terms) if (term.senses.has(sense)) return term;
  return undefined;
}

export function isVerb(term: Term | undefined): term is Term & { act: Act } {
  return term?.act !== undefined && term.form !== 'participle';
}

export function isInformation(term: Term | undefined): boolean {
  return is(term, 'facts') || is(term, 'tally');
}

/** A noun, or a word that the vocabulary lacks and that is too long to be grammar. */
export function isContentWord(term: Term | undefined): boolean {
  return (
    term !== undefined &&
    (term.isNoun || (term.senses.size === 0 && term.text.length > (term.text < '\u3041' ? 2 : 1)))
  );
}

/**
 * The verb among words in no fixed order, as in `order_cancel`, `list_open_orders` or 根据名称搜索.
 * Words cannot tell `book_list` from `send_list`, so `mayRead` brings in what else is known.
 */
export function verbAmong(terms: Term[], mayRead = true): Term | undefined {
  const verbs = terms.filter(isVerb);
  const first = verbs[0];
  if (!first?.isNoun) return first;
  const last = terms.at(-1);
  const isLikely = first.act === 'read' || is(first, 'imperative');
  const certain = verbs.find((verb) => !verb.isNoun && (!isLikely || verb === last));
  if (certain || isLikely || !mayRead) return certain ?? first;
  return verbs.find((verb) => verb.act === 'read' && (verb === last || verb !== terms[1])) ?? first;
}

/** Cuts before each place outside brackets for which `startsPart` holds. */
export function splitOutsideBrackets(terms: Term[], startsPart: (index: number) => boolean): Term[][] {
  const parts: Term[][] = [];
  let start = 0;
  let depth = 0;
  for (let index = 1; index < terms.length; index++) {
    if (terms[index - 1] === OPEN) depth++;
    else if (terms[index - 1] === CLOSE) depth--;
    if (depth > 0 || !startsPart(index)) continue;
    parts.push(terms.slice(start, index));
    start = index;
  }
  parts.push(start === 0 ? terms : terms.slice(start));
  return parts;
}

/** Sorts the terms around a verb. An aside or a denial runs to the end, or to a closing bracket. */
export function clauseOf(
  terms: Term[],
  verb: Term | undefined,
  isOpening: boolean,
  isOwn = isOpening,
): Clause {
  const clause: Clause = { verb, terms: [], denied: [], isOpening, isOwn };
  const verbAt = verb ? terms.indexOf(verb) : -1;
  let target: Term[] | undefined = clause.terms;
  for (let index = 0; index < terms.length; index++) {
    const term = terms[index] as Term;
    if (term === CLOSE) target = clause.terms;
    if (term.senses.has('not')) target = clause.denied;
    else if (term.senses.has('aside') && index > verbAt) target = undefined;
    else if (index !== verbAt && (index > verbAt || !term.senses.has('filler'))) target?.push(term);
  }
  return clause;
}
