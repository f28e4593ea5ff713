import type { ToolDefinition } from '../model/tool.ts';
import { clauseOf, type Clause } from './grammar/clause.ts';
import { readName } from './grammar/name.ts';
import { verbAfterPhrasesClauses } from './grammar/verb-after-phrases.ts';
import { verbFirstClauses } from './grammar/verb-first.ts';
import { verbLastClauses } from './grammar/verb-last.ts';
import { languageOf } from './language.ts';
import type { Lexicon } from './lexicon.ts';
import { piecesOf, termsOf } from './split-text.ts';
import { means, writes, type Term } from './term.ts';
import { Meaning, Role } from './vocabulary.ts';
import { nameWordsOf } from './words.ts';

/** A definition's name and description, taken apart once for all the rules. */
export interface Reading {
  lexicon: Lexicon;
  nameWords: string[];
  name: Clause;
  /** The description's main clause. */
  lead: Clause;
  /** All of the description's clauses, the lead among them. */
  clauses: Clause[];
  /** All of the description's terms, and their meanings and roles together. */
  terms: Term[];
  meaning: number;
  role: number;
}

/** What a tool does is said at the start: this is four times the length that Chrome advises. */
const DESCRIPTION_READ = 2_000;
/** A label such as "Admin:" or "Read-only." does not use up the opening sentence. */
const LONGEST_LABEL = 2;

const GRAMMARS = { first: verbFirstClauses, 'after-phrases': verbAfterPhrasesClauses, last: verbLastClauses };
const NO_CLAUSE = clauseOf([], undefined);

function parse(terms: Term[], lexicon: Lexicon) {
  const grammar = GRAMMARS[lexicon.vocabulary.verbPlace];
  const whole = { clauses: [] as Clause[], meaning: 0, role: 0 };
  let isOpening = true;
  for (let start = 0, end = 0; start < terms.length; start = ++end) {
    let role = 0;
    for (let term; (term = terms[end]) && !(term.role & Role.stop); end++) {
      role |= term.role;
      whole.meaning |= term.meaning;
    }
    if (end === start) continue;
    const clauses: Clause[] = grammar({ terms: terms.slice(start, end), role, isOpening }, lexicon);
    whole.clauses = start === 0 ? clauses : whole.clauses.concat(clauses);
    whole.role |= role;
    isOpening &&= end - start <= LONGEST_LABEL && !clauses[0]?.verb;
    // What follows "Side effects:" is the tool's doing as much as its first sentence is.
    isOpening ||= end - start === 1 && means(terms[start], Meaning.effectLabel);
  }
  return whole;
}

const readings = new WeakMap<ToolDefinition, Reading>();

export function readingOf(definition: ToolDefinition): Reading {
  let reading = readings.get(definition);
  if (!reading) {
    const nameWords = nameWordsOf(definition.name);
    const pieces = piecesOf((definition.description || (definition.title ?? '')).slice(0, DESCRIPTION_READ));
    const lexicon = languageOf(pieces, nameWords);
    const terms = termsOf(pieces, lexicon);
    const { clauses, meaning, role } = parse(terms, lexicon);
    const lead = clauses.find((clause) => clause.verb && clause.isOpening) ?? clauses[0] ?? NO_CLAUSE;

    const name = readName(nameWords, lexicon, !writes(lead.verb));
    reading = { lexicon, nameWords, name, lead, clauses, terms, meaning, role };
    readings.set(definition, reading);
  }
  return reading;
}
