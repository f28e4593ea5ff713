import { lexiconOf } from '../language.ts';
import type { Lexicon } from '../lexicon.ts';
import { termsOf } from '../split-text.ts';
import { plays, writes } from '../term.ts';
import { Role } from '../vocabulary.ts';
import { clauseOf, verbAmong, type Clause } from './clause.ts';

function nameIn(words: string[], lexicon: Lexicon, mayRead: boolean): Clause {
  const terms = termsOf(words, lexicon);
  const first = terms.find((term) => term.isVerb || term.role & Role.question);
  if (first && plays(first, Role.question)) return clauseOf([], { ...first, act: 'read' });
  // `get_or_create_label`, `search_and_book`.
  const at = first ? terms.indexOf(first) : -1;
  const second = plays(terms[at + 1], Role.and) ? terms[at + 2] : undefined;
  if (second?.isVerb && writes(second)) return clauseOf(terms.slice(at + 2), second);
  return clauseOf(terms, first?.isNoun ? verbAmong(terms, mayRead) : first);
}

function familiarity({ verb, terms }: Clause): number {
  const nouns = terms.filter((term) => term.isNoun || term.role & Role.preposition).length;
  return nouns + (verb ? (verb.isNoun ? 1 : 3) : 0);
}

/** Most names are English, whatever the language of the description. */
export function readName(words: string[], lexicon: Lexicon, mayRead = true): Clause {
  const english = lexiconOf();
  const inEnglish = nameIn(words, english, mayRead);
  if (lexicon === english || (inEnglish.verb && !inEnglish.verb.isNoun)) return inEnglish;
  const native = nameIn(words, lexicon, mayRead);
  return familiarity(native) > familiarity(inEnglish) ? native : inEnglish;
}
