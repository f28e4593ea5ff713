const UNSEEN = String.raw`[\p{Default_Ignorable_Code_Point}\p{Cc}\u2028\u2029\uFFF9-\uFFFB]`;
const JOINING_LETTER = String.raw`[\p{sc=Arab}\p{sc=Syrc}\p{sc=Mong}\p{sc=Deva}\p{sc=Beng}\p{sc=Guru}\p{sc=Gujr}\p{sc=Orya}\p{sc=Taml}\p{sc=Telu}\p{sc=Knda}\p{sc=Mlym}\p{sc=Sinh}]`;
const TAG_LETTER = String.raw`[\u{E0061}-\u{E007A}]`;

/** Where such a character has an honest job. Each allows one at a time, as a run could carry a message. */
const LEGITIMATE = [
  String.raw`[\t\n]|\r\n`,
  String.raw`(?<=\p{ExtPict}[\uFE0F\p{EMod}]?)\u200D(?=\p{ExtPict})`,
  String.raw`(?<=\p{ExtPict})[\uFE0E\uFE0F]|\uFE0F(?=\u20E3)`,
  String.raw`(?<=${JOINING_LETTER})[\u200C\u200D]`,
  String.raw`(?<=\p{sc=Han})[\uFE00-\uFE02\u{E0100}-\u{E011F}]`,
  // The flags of England, Scotland and Wales.
  String.raw`(?<=\u{1F3F4}(?=\u{E0067}\u{E0062}${TAG_LETTER}{3}\u{E007F})${TAG_LETTER}{0,5})`,
];

const INVISIBLE = new RegExp(`(?=${UNSEEN})(?!${LEGITIMATE.join('|')}).`, 'gsu');
/** Most texts need not wait for the pattern above to compile. */
const BEYOND_PLAIN =
  /[^\t\n -~\u00C0-\u024F\u2010-\u2027\u2190-\u22FF\u3001-\u30FF\u4E00-\u9FFF\uFF01-\uFF5E]/;

function codePointOf(character: string): string {
  return `⟨U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}⟩`;
}

/** Where the first character is that `revealInvisible` would show, or -1. */
export function indexOfInvisible(text: string): number {
  return BEYOND_PLAIN.test(text) ? text.search(INVISIBLE) : -1;
}

/** Shows invisible, direction-changing and control characters as ⟨U+200D⟩. */
export function revealInvisible(text: string): string {
  return BEYOND_PLAIN.test(text) ? text.replace(INVISIBLE, codePointOf) : text;
}
