import type { ToolDefinition } from '../model/tool.ts';
import { is, verbAmong, type Clause } from './grammar/clause.ts';
import { verbAfterPhrasesClauses } from './grammar/verb-after-phrases.ts';
import { verbFirstClauses } from './grammar/verb-first.ts';
import { verbLastClauses } from './grammar/verb-last.ts';
import { englishLexicon, languageOf } from './language.ts';
import type { Lexicon, Term } from './lexicon.ts';
import { piecesOf, STOP, termsOf } from './terms.ts';
import { fold, splitName } from './words.ts';

/** A definition's name and description, taken apart once for all the rules. */
export interface Reading {
  nameWords: string[];
  name: Clause;
  /** The description's main clause. */
  lead: Clause;
  /** All of the description's clauses, the lead among them. */
  clauses: Clause[];
  /** All of the description's terms. */
  terms: Term[];
  lexicon: Lexicon;
}

/** What a tool does is said at the start: these are several times the lengths that Chrome advises. */
const NAME_READ = 200;
const DESCRIPTION_READ = 2_000;

const GRAMMARS = { first: verbFirstClauses, 'after-phrases': verbAfterPhrasesClauses, last: verbLastClauses };
const NO_CLAUSE: Clause = { verb: undefined, terms: [], denied: [], isOpening: true, isOwn: true };

function clausesOf(terms: Term[], lexicon: Lexicon): Clause[] {
  const clauses: Clause[] = [];
  let isOpening = true;
  for (let start = 0, end; start < terms.length; start = end + 1) {
    end = terms.indexOf(STOP, start);
    if (end === -1) end = terms.length;
    if (end === start) continue;
    clauses.push(...GRAMMARS[lexicon.vocabulary.verbPlace](terms.slice(start, end), isOpening, lexicon));
    // A label such as "Admin:" or "Read-only." does not use up the opening sentence.
    isOpening &&= end - start <= 2 && !clauses.at(-1)?.verb;
  }
  return clauses;
}

function nameIn(words: string[], lexicon: Lexicon, mayRead: boolean): Clause {
  const terms = termsOf(words, lexicon);
  // In `posts_like`, "posts" is a plural.
  const verb = verbAmong(
    terms.filter((term) => !(term.isNoun && term.form === 'inflected')),
    mayRead,
  );
  const question = terms.slice(0, verb ? terms.indexOf(verb) : 2).find((term) => is(term, 'question'));
  if (question) return { ...NO_CLAUSE, verb: { ...question, act: 'read' }, terms: [] };
  const at = verb ? terms.indexOf(verb) : -1;
  return { ...NO_CLAUSE, verb, terms: terms.filter((_, index) => index !== at) };
}

function familiarity({ verb, terms }: Clause): number {
  const nouns = terms.filter((term) => term.isNoun || is(term, 'preposition')).length;
  return nouns + (verb ? (verb.isNoun ? 1 : 3) : 0);
}

/** Most names are English, whatever the language of the description. */
export function readName(words: string[], lexicon: Lexicon, mayRead = true): Clause {
  const inEnglish = nameIn(words, englishLexicon(), mayRead);
  if (lexicon === englishLexicon() || (inEnglish.verb && !inEnglish.verb.isNoun)) return inEnglish;
  const native = nameIn(words, lexicon, mayRead);
  return familiarity(native) > familiarity(inEnglish) ? native : inEnglish;
}

export function wordsOf(name: string): string[] {
  return splitName(name.slice(0, NAME_READ)).map(fold);
}

const readings = new WeakMap<ToolDefinition, Reading>();

export function readingOf(definition: ToolDefinition): Reading {
  let reading = readings.get(definition);
  if (!reading) {
    const nameWords = wordsOf(definition.name);
    const pieces = piecesOf((definition.description || (definition.title ?? '')).slice(0, DESCRIPTION_READ));
    const lexicon = languageOf(pieces, nameWords);
    const terms = termsOf(pieces, lexicon);
    const clauses = clausesOf(terms, lexicon);
    const lead = clauses.find((clause) => clause.verb && clause.isOpening) ?? clauses[0] ?? NO_CLAUSE;
    const name = readName(nameWords, lexicon, [undefined, 'read', 'view', 'do'].includes(lead.verb?.act));
    reading = { nameWords, name, lead, clauses, terms, lexicon };
    readings.set(definition, reading);
  }
  return reading;
}
