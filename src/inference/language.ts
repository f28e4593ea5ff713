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
/** One marker word weighs as much as this many Chinese or Japanese characters, which any text may quote. */
const MARKER_WEIGHT = 6;
/** So many markers that are English alone settle it. */
const ENOUGH_MARKERS = 2;

const lexicons = new Map<Vocabulary, Lexicon>();

/** For each marker word, the languages that have it. */
const markers = new Map<string, Vocabulary[]>();
for (const vocabulary of LATIN) {
  for (const word of listOf(vocabulary.markers))
    markers.set(word, [...(markers.get(word) ?? []), vocabulary]);
}

/** Built on first use: most pages need one language. */
export function lexiconOf(vocabulary = english): Lexicon {
  let lexicon = lexicons.get(vocabulary);
  if (!lexicon) {
    lexicon = new Lexicon(vocabulary, vocabulary === english ? undefined : lexiconOf(english));
    lexicons.set(vocabulary, lexicon);
  }
  return lexicon;
}

/** Among languages with as many markers, the one that knows most of the words. */
function mostFamiliar(candidates: Vocabulary[], words: string[]): Lexicon {
  if (
    candidates.length === 1 ||
    (candidates[0] === english && lexiconOf().word(words[0] ?? '').term.isVerb)
  ) {
    return lexiconOf(candidates[0]);
  }
  const known = candidates.map(
    (vocabulary) => words.filter((word) => lexiconOf(vocabulary).word(word).term.isKnown).length,
  );
  return lexiconOf(candidates[known.indexOf(Math.max(...known))]);
}

/** By script, then by marker words. English wins a tie. */
export function languageOf(pieces: string[], nameWords: string[]): Lexicon {
  const votes: Vocabulary[] = [];
  let unspaced = '';
  let onlyEnglish = 0;
  for (let index = 0; index < pieces.length; index++) {
    const piece = pieces[index] as string;
    const languages = markers.get(piece);
    if (languages === undefined) {
      if (piece >= '\u3041') unspaced += piece;
    } else if (
      languages.length === 1 &&
      languages[0] === english &&
      ++onlyEnglish === ENOUGH_MARKERS &&
      !unspaced
    ) {
      return lexiconOf();
    } else votes.push(...languages);
  }
  const scores = LATIN.map((vocabulary) => votes.filter((vote) => vote === vocabulary).length);
  const best = Math.max(...scores);
  if (unspaced.length > best * MARKER_WEIGHT) {
    if (KANA.test(unspaced)) return lexiconOf(japanese);
    if (HAN.test(unspaced)) return lexiconOf(chinese);
  }
  return mostFamiliar(
    LATIN.filter((_, place) => scores[place] === best),
    pieces.concat(nameWords),
  );
}
