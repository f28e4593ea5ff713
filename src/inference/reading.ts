import type { ToolDefinition } from '../model/tool.ts';
import { clausesOf, verbAmong, type Clause } from './clauses.ts';
import { englishLexicon, languageOf } from './language.ts';
import type { Lexicon, Term } from './lexicon.ts';
import { piecesOf, termsOf } from './terms.ts';
import type { Sense } from './vocabulary.ts';
import { fold, splitName } from './words.ts';

/** A definition's name and description, taken apart once for all the rules. */
export interface Reading {
  name: Clause;
  /** The description's main clause. */
  lead: Clause;
  /** All of the description's clauses, the lead among them. */
  clauses: Clause[];
  /** All of the description's terms. */
  terms: Term[];
}

/** What a tool does is said at the start: these are several times the lengths that Chrome advises. */
const NAME_READ = 200;
const DESCRIPTION_READ = 2_000;

const NO_CLAUSE: Clause = { terms: [], denied: [], sentence: 0 };

function nameIn(words: string[], lexicon: Lexicon): Clause {
  const terms = termsOf(words, lexicon);
  const verb = verbAmong(terms);
  const at = verb ? terms.indexOf(verb) : -1;
  return { ...NO_CLAUSE, verb, terms: terms.filter((_, index) => index !== at) };
}

const knownIn = ({ verb, terms }: Clause) =>
  (verb ? (verb.isNoun ? 1.5 : 2.5) : 0) + terms.filter((term) => term.senses.size > 0).length;

/** Most names are English, whatever the language of the description. */
function readName(name: string, lexicon: Lexicon): Clause {
  const words = splitName(name.slice(0, NAME_READ)).map(fold);
  const inEnglish = nameIn(words, englishLexicon());
  if (lexicon === englishLexicon()) return inEnglish;
  const native = nameIn(words, lexicon);
  return knownIn(native) > knownIn(inEnglish) ? native : inEnglish;
}

const readings = new WeakMap<ToolDefinition, Reading>();

export function readingOf(definition: ToolDefinition): Reading {
  let reading = readings.get(definition);
  if (!reading) {
    const pieces = piecesOf((definition.description || (definition.title ?? '')).slice(0, DESCRIPTION_READ));
    const lexicon = languageOf(pieces.length > 0 ? pieces : splitName(definition.name.slice(0, NAME_READ)));
    const terms = termsOf(pieces, lexicon);
    const clauses = clausesOf(terms, lexicon);
    const lead = clauses.find((clause) => clause.verb && clause.sentence === 0) ?? clauses[0] ?? NO_CLAUSE;
    reading = { name: readName(definition.name, lexicon), lead, clauses, terms };
    readings.set(definition, reading);
  }
  return reading;
}

export function withSense(terms: Term[], sense: Sense): Term | undefined {
  for (const term of terms) if (term.senses.has(sense)) return term;
  return undefined;
}
