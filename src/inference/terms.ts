import { englishLexicon } from './language.ts';
import { termOf, type Lexicon, type Term } from './lexicon.ts';
import { fold } from './words.ts';

export const STOP = termOf('.');
export const COMMA = termOf(',');
export const OPEN = termOf('(');
export const CLOSE = termOf(')');
/** Stands for an identifier or an address, whose words are not the sentence's. */
export const REFERENCE = termOf('…');

const PUNCTUATION = new Map<string, Term>([
  ...[...'.!?;:\n。！？；：—–|'].map((mark) => [mark, STOP] as const),
  ...[...',，、/'].map((mark) => [mark, COMMA] as const),
  ...[...'([（【'].map((mark) => [mark, OPEN] as const),
  ...[...')]）】'].map((mark) => [mark, CLOSE] as const),
  ['_', REFERENCE],
]);

const IDENTIFIER = /\b(?:https?:\/\/[!-~]*\w|[a-z]{2,}[A-Z][a-z]\w*|[A-Za-z\d]+(?:[_.][A-Za-z\d]+)+)/g;
const PIECE =
  /[a-z\d\u00C0-\u1FFF\uAC00-\uD7AF]+|[\u3041-\u30FA\u30FC\u4E00-\u9FFF]+|[.!?;:\n。！？；：—–|,，、/([（【)\]）】_]/g;
const LONGEST_ENTRY = 9;

let segmenter: Intl.Segmenter | undefined;

/** Folded words and punctuation. A run of Chinese or Japanese is one piece until its language is known. */
export function piecesOf(text: string): string[] {
  return fold(text.replace(IDENTIFIER, ' _ ')).match(PIECE) ?? [];
}

/**
 * An entry starts where the segmenter starts a word, and may span several, since the segmenter's
 * dictionary lacks many words of the web. A single character counts only as a whole word.
 */
function addUnspaced(run: string, lexicon: Lexicon, terms: Term[]) {
  segmenter ??= new Intl.Segmenter('zh', { granularity: 'word' });
  let taken = 0;
  for (const { segment, index } of segmenter.segment(run)) {
    const end = index + segment.length;
    if (end <= taken) continue;
    const start = Math.max(index, taken);
    let length = Math.min(LONGEST_ENTRY, run.length - start);
    while (length > 1 && !lexicon.has(run.slice(start, start + length))) length--;
    taken = length > 1 ? start + length : end;
    terms.push(lexicon.term(run.slice(start, taken)));
    if (taken >= end) continue;
    terms.push(lexicon.term(run.slice(taken, end)));
    taken = end;
  }
}

/** Every language borrows English nouns. */
function borrowed(word: string, lexicon: Lexicon): Term | undefined {
  const english = englishLexicon();
  if (lexicon === english) return undefined;
  const term = english.term(word);
  if (!term.isNoun) return undefined;
  return term.act ? { ...term, act: undefined } : term;
}

export function termsOf(pieces: string[], lexicon: Lexicon): Term[] {
  const terms: Term[] = [];
  for (let index = 0; index < pieces.length; index++) {
    const piece = pieces[index] ?? '';
    const mark = PUNCTUATION.get(piece);
    if (mark) terms.push(mark);
    else if (piece >= '\u3041' && piece < '\uA000') addUnspaced(piece, lexicon, terms);
    else {
      const term = lexicon.term(piece);
      const phrase = lexicon.phrase(term, pieces, index + 1);
      terms.push(phrase?.[0] ?? (term.senses.size > 0 ? term : (borrowed(piece, lexicon) ?? term)));
      index += phrase?.[1] ?? 0;
    }
  }
  return terms;
}
