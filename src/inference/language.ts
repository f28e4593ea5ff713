import { chinese } from './languages/chinese.ts';
import { english } from './languages/english.ts';
import { french } from './languages/french.ts';
import { german } from './languages/german.ts';
import { japanese } from './languages/japanese.ts';
import { portuguese } from './languages/portuguese.ts';
import { spanish } from './languages/spanish.ts';
import { Lexicon, listOf } from './lexicon.ts';
import type { Vocabulary } from './vocabulary.ts';

const LATIN = [english, german, spanish, french, portuguese];
const KANA = /[\u3041-\u30FA]/;
const HAN = /[\u4E00-\u9FFF]/;

const lexicons = new Map<Vocabulary, Lexicon>();

/** For each marker word, the places in `LATIN` of the languages that have it. */
const markers = new Map<string, number[]>();
LATIN.forEach((vocabulary, place) => {
  for (const word of listOf(vocabulary.markers)) markers.set(word, [...(markers.get(word) ?? []), place]);
});

/** Built on first use: most pages need one language. */
function lexiconOf(vocabulary: Vocabulary): Lexicon {
  const lexicon = lexicons.get(vocabulary) ?? new Lexicon(vocabulary);
  lexicons.set(vocabulary, lexicon);
  return lexicon;
}

export const englishLexicon = () => lexiconOf(english);

function leaders(scores: number[]): Vocabulary[] {
  const best = Math.max(...scores);
  return LATIN.filter((_, place) => scores[place] === best);
}

function knownWords(lexicon: Lexicon, words: string[]): number {
  return words.filter((word) => lexicon.term(word).senses.size > 0).length;
}

/** By script, then by marker words, then by which language knows most of the words. English wins a tie. */
export function languageOf(words: string[], nameWords: string[]): Lexicon {
  const scores = LATIN.map(() => 0);
  let unspaced = '';
  for (const word of words) {
    if (word >= '\u3041') unspaced += word;
    else markers.get(word)?.forEach((place) => (scores[place] = (scores[place] ?? 0) + 1));
  }
  // An English description may quote a few Chinese or Japanese words.
  if (unspaced.length > Math.max(...scores) * 6) {
    if (KANA.test(unspaced)) return lexiconOf(japanese);
    if (HAN.test(unspaced)) return lexiconOf(chinese);
  }
  const candidates = leaders(scores);
  if (candidates[0] === english && englishLexicon().term(words[0] ?? '').act) return englishLexicon();
  const all = [...words, ...nameWords];
  return candidates
    .map(lexiconOf)
    .reduce((best, next) => (knownWords(next, all) > knownWords(best, all) ? next : best));
}
