import { fold, splitName } from '../inference/words.ts';
import {
  ANSWER_NOUNS,
  KEPT_THINGS,
  LEADING_READ_VERBS,
  NOUNS_TOO,
  READ_VERBS,
  WRITE_VERBS,
} from './vocabulary.ts';

const MOST_NAME_CHARACTERS = 200;
const TWO_PART_VERB = /(?:[Cc]heck|[Ss]ign|[Ll]og|[Dd]ry)(?:[_-](?:in|out|up|run)|In|Out|Up|Run)(?![a-z])/;

/** The words of a path segment, key or operation name, in lower case and without accents. */
export function plainWords(name: string): string[] {
  const joined = name
    .slice(0, MOST_NAME_CHARACTERS)
    .replace(TWO_PART_VERB, (verb) => verb[0] + verb.slice(1).toLowerCase().replace(/[_-]/, ''));
  return splitName(joined).map(fold);
}

export interface Verb {
  kind: 'read' | 'write';
  word: string;
}

/** German and Dutch join words: "produktsuche". */
const COMPOUND_SEARCH = /(?<!re)search$|(?:suche|abfrage|zoeken|lookup|搜索|查询|検索)$/;

function verbAt(word: string | undefined): Verb | undefined {
  if (word === undefined) return undefined;
  if (WRITE_VERBS.has(word)) return { kind: 'write', word };
  return READ_VERBS.has(word) || COMPOUND_SEARCH.test(word) ? { kind: 'read', word } : undefined;
}

/** The verb of one name, which leads it (`saveSearch`) or ends it (`checkout-preview`, `cartLinesAdd`). */
export function verbOf(words: string[]): Verb | undefined {
  const [first = '', ...rest] = words;
  const last = rest.at(-1) ?? '';
  // "getOrCreateCart", "findAndModify"
  const joined = rest[0] === 'or' || rest[0] === 'and' ? verbAt(rest[1]) : undefined;
  if (joined?.kind === 'write') return joined;
  const trailing = verbAt(last);
  // A preview of a change is no change, whatever the change is.
  if (last === 'preview' || last === 'dryrun') return trailing;
  // "purchase-status", "search-save"
  if (NOUNS_TOO.has(first) && rest.length > 0 && (trailing || namesAnAnswer(words))) return trailing;
  const verb = verbAt(first) ?? trailing;
  if (verb) return verb;
  // A lone "read" marks a message as read, and a lone "view" counts a visit.
  const leads = LEADING_READ_VERBS.has(first) && (rest.length > 0 || !/^(?:read|view|verify)$/.test(first));
  return leads ? { kind: 'read', word: first } : rest.map(verbAt).find(Boolean);
}

export const namesAnAnswer = (words: string[]) => ANSWER_NOUNS.has(words.at(-1) ?? '');

export const namesAKeptThing = (words: string[]) => KEPT_THINGS.has(words.at(-1)?.replace(/s$/, '') ?? '');

/** "v2" is a version. */
export const isId = (words: string[]) => words[0] !== 'v' && words.some((word) => /\d/.test(word));
