const ASCII = /^[ -~\s]*$/;
const ASCII_WORD = /[A-Z]{2,}s(?![a-z])|[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g;
const WORD = /\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{M}]+|[\p{Lo}\p{Lm}\p{M}]+|\p{N}+/gu;

/** The lower-case words of an identifier in any case style: `getHTMLPage2` is get, html, page, 2. */
export function splitName(name: string): string[] {
  return (name.match(ASCII.test(name) ? ASCII_WORD : WORD) ?? []).map((word) => word.toLowerCase());
}

/** Lower case without Latin accents, which names and hasty descriptions leave out. */
export function fold(text: string): string {
  const lower = text.toLowerCase();
  if (!/[\u0300-\u036F\u00DF-\u017F]/.test(lower)) return lower;
  return lower
    .normalize('NFD')
    .replace(/[\u0300-\u036F]/g, '')
    .normalize('NFC')
    .replaceAll('ß', 'ss');
}
