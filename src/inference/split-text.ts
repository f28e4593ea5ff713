import type { Lexicon } from './lexicon.ts';
import type { Term } from './term.ts';
import { fold } from './words.ts';

const IDENTIFIER = /\b(?:https?:\/\/[!-~]*\w|[a-z]{2,}[A-Z][a-z]\w*|[A-Za-z\d]+(?:[_.][A-Za-z\d]+)+)/g;
/** A line that goes on in lower case was only wrapped. */
const LINE_END = /\n(?! *[a-z])/g;
const PIECE =
  /[a-z\d\u00C0-\u1FFF\uAC00-\uD7AF]+|[\u3041-\u30FA\u30FC\u4E00-\u9FFF]+|[.!?;:¶。！？；：—–|,，、/([（【)\]）】_]/g;

let segmenter: Intl.Segmenter | undefined;

/** Folded words and punctuation. A run of Chinese or Japanese is one piece until its language is known. */
export function piecesOf(text: string): string[] {
  return fold(text.replace(IDENTIFIER, ' _ ').replace(LINE_END, '¶')).match(PIECE) ?? [];
}

/**
 * The vocabulary has the first say, since the segmenter's dictionary lacks many words of the web.
 * The segmenter delimits the rest, so a single character counts only as a whole word.
 */
function addUnspaced(run: string, lexicon: Lexicon, terms: Term[]) {
  segmenter ??= new Intl.Segmenter('zh', { granularity: 'word' });
  let segments: Intl.Segments | undefined;
  for (let start = 0, length; start < run.length; start += length) {
    const listed = lexicon.longestAt(run, start);
    const word = listed < 2 && (segments ??= segmenter.segment(run)).containing(start);
    length = word ? word.index + word.segment.length - start : listed;
    const isCompleted = listed === 1 && length === 2 && lexicon.particles.has(run.charAt(start + 1));
    const stem = isCompleted ? lexicon.word(run.charAt(start)).term : undefined;
    terms.push(stem?.isVerb ? stem : lexicon.word(run.slice(start, start + length)).term);
  }
}

export function termsOf(pieces: string[], lexicon: Lexicon): Term[] {
  const terms: Term[] = [];
  const isUnspaced = lexicon.vocabulary.verbPlace !== 'first';
  for (let index = 0; index < pieces.length; index++) {
    const piece = pieces[index] as string;
    if (isUnspaced && piece >= '\u3041' && piece < '\uA000') {
      addUnspaced(piece, lexicon, terms);
      continue;
    }
    const word = lexicon.word(piece);
    const phrase = word.phrases && lexicon.phrase(word, pieces, index + 1);
    terms.push((phrase ?? word).term);
    if (phrase) index += phrase.added;
  }
  return terms;
}
