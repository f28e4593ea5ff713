const MOST_PHRASES = 48;
const MOST_WORDS = 4_000;

/** A stretch without the characters that JSON or HTML escape, so a response has it letter for letter. */
const STRETCH = /[^"'’“”\\/<>&*_`|\n\r\t]{10,}/g;
const UNSPACED = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}ー、，]{10}/gu;
const WORD = /^\p{L}[\p{L}\p{M}-]*[,.!?:;]?$/u;
const UNCAPITALISED = /^[\p{Ll}\p{Lo}]/u;

/** Four words as in a sentence, or five as in a headline. Fewer may be a name or a label. */
function phraseAt(tokens: string[], start: number): string | undefined {
  let words = 0;
  let uncapitalised = 0;
  for (let end = start; end < Math.min(start + 6, tokens.length); end++) {
    const token = tokens[end] ?? '';
    if (!WORD.test(token)) {
      if (end === start) return undefined;
      continue;
    }
    if (UNCAPITALISED.test(token)) uncapitalised++;
    if (++words >= (uncapitalised >= 2 ? 4 : 5))
      return tokens
        .slice(start, end + 1)
        .join(' ')
        .replace(/[,.!?:;]$/, '');
  }
  return undefined;
}

/** Short runs of prose, taken evenly from the start of `texts`. Numbers, ids and names give none. */
export function phrasesIn(texts: string[]): string[] {
  const phrases = new Set<string>();
  let words = 0;
  for (const [stretch] of [...new Set(texts)].join('\n').matchAll(STRETCH)) {
    const tokens = stretch.split(' ', MOST_WORDS - words);
    for (const run of stretch.match(UNSPACED) ?? []) phrases.add(run);
    if (tokens.length < 4) continue;
    for (let start = 0; start < tokens.length; start++) phrases.add(phraseAt(tokens, start) ?? '');
    words += tokens.length;
    if (words >= MOST_WORDS) break;
  }
  phrases.delete('');
  const stride = Math.ceil(phrases.size / MOST_PHRASES);
  return [...phrases].filter((_, index) => index % stride === 0);
}

const escapeUnit = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** The first of `phrases` in `body`, where servers may have escaped all that is not ASCII. */
export function phraseFoundIn(body: string, phrases: string[]): string | undefined {
  const hasEscapes = body.includes('\\u');
  return phrases.find((phrase) => {
    const escaped = hasEscapes ? phrase.replace(/[^ -~]/g, escapeUnit) : phrase;
    return body.includes(phrase) || (escaped !== phrase && body.includes(escaped));
  });
}
