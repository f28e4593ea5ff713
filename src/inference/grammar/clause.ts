import { plays, type Term } from '../term.ts';
import { Role } from '../vocabulary.ts';

/** One thing that a definition says the tool does, or a phrase without a verb. */
export interface Clause {
  verb: Term | undefined;
  /** Its other terms, without what is denied or said in an aside. */
  terms: Term[];
  /** The meanings of `terms` together. */
  meaning: number;
  /** What follows "not", "never" or "without". */
  denied: Term[];
  /** Whether it is part of the description's first sentence. */
  isOpening: boolean;
  /** Whether the tool is who acts. After the first sentence, it is often the agent. */
  isOwn: boolean;
}

export interface Sentence {
  terms: Term[];
  /** The roles of `terms` together. */
  role: number;
  isOpening: boolean;
}

const TURNS = Role.not | Role.aside | Role.close | Role.filler;

/** Sorts the terms around a verb. An aside or a denial runs to the end, or to a closing bracket. */
export function clauseOf(terms: Term[], verb: Term | undefined, isOpening = true, isOwn = isOpening): Clause {
  const clause: Clause = { verb, terms: [], meaning: 0, denied: [], isOpening, isOwn };
  const verbAt = verb ? terms.findIndex((term) => term.lemmas === verb.lemmas) : -1;
  let target: Term[] | undefined = clause.terms;
  for (let index = 0; index < terms.length; index++) {
    const term = terms[index] as Term;
    if (index === verbAt) continue;
    if (term.role & TURNS) {
      if (term.role & Role.close) target = clause.terms;
      else if (term.role & Role.not) target = clause.denied;
      else if (term.role & Role.aside && index > verbAt) target = undefined;
      if (term.role & Role.not || (index < verbAt && !term.meaning)) continue;
    }
    target?.push(term);
    if (target === clause.terms) clause.meaning |= term.meaning;
  }
  return clause;
}

/**
 * The verb among words in no fixed order, as in `order_cancel`, `list_open_orders` or 根据名称搜索.
 * Words cannot tell `book_list` from `send_list`, so `mayRead` brings in what else is known.
 */
export function verbAmong(terms: Term[], mayRead = true): Term | undefined {
  // In `posts_like`, "posts" is a plural.
  const verbs = terms.filter((term) => term.isVerb && !(term.isNoun && term.form === 'inflected'));
  const first = verbs[0];
  if (!first?.isNoun || verbs.length === 1) return first;
  const last = terms.at(-1);
  if (first.act === 'read' && mayRead) return first;
  const isLikely = first.act === 'read' || plays(first, Role.imperative);
  const certain = verbs.find((verb) => !verb.isNoun && (!isLikely || verb === last));
  if (certain || isLikely || !mayRead) return certain ?? first;
  return verbs.find((verb) => verb.act === 'read' && (verb === last || verb !== terms[1])) ?? first;
}

/** Cuts after each term outside brackets that plays one of `roles`, if `endsPart` agrees. */
export function splitAfter(
  { terms, role }: Sentence,
  roles: number,
  endsPart: (index: number) => boolean,
): Term[][] {
  if ((role & roles) === 0) return [terms];
  const parts: Term[][] = [];
  let start = 0;
  let depth = 0;
  for (let index = 0; index < terms.length - 1; index++) {
    const played = (terms[index] as Term).role;
    if (played & Role.open) depth++;
    else if (played & Role.close) depth--;
    else if (played & roles && depth <= 0 && endsPart(index))
      parts.push(terms.slice(start, (start = index + 1)));
  }
  parts.push(terms.slice(start));
  return parts;
}
