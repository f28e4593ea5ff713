const BEYOND_ASCII = /[^\t-~]/;
const LOWER_WORD = /[a-z]+|\d+/g;
const ASCII_WORD = /[A-Z]{2,}s(?![a-z])|[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g;
const WORD = /\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{M}]+|[\p{Lo}\p{Lm}\p{M}]+|\p{N}+/gu;
const ACCENTED = /[\u0300-\u036F\u00DF-\u017F]/;
const NAME_READ = 200;

/** The lower-case words of an identifier in any case style: `getHTMLPage2` is get, html, page, 2. */
export function splitName(name: string): string[] {
  const isAscii = !BEYOND_ASCII.test(name);
  if (isAscii && name === name.toLowerCase()) return name.match(LOWER_WORD) ?? [];
  return (name.match(isAscii ? ASCII_WORD : WORD) ?? []).map((word) => word.toLowerCase());
}

/** Lower case without Latin accents, which names and hasty descriptions leave out. */
export function fold(text: string): string {
  const lower = text.toLowerCase();
  if (!ACCENTED.test(lower)) return lower;
  return lower
    .normalize('NFD')
    .replace(/[\u0300-\u036F]/g, '')
    .normalize('NFC')
    .replaceAll('ß', 'ss');
}

/** The folded words of a name, as far as any real name goes. */
export function nameWordsOf(name: string): string[] {
  const start = name.slice(0, NAME_READ);
  return BEYOND_ASCII.test(start) ? splitName(start).map(fold) : splitName(start);
}
