import { revealInvisible } from '../text/invisible.ts';

/** Indents all lines but the first, for code that is placed after existing indentation. */
export function indent(code: string, levels = 1): string {
  return code.replaceAll('\n', `\n${'  '.repeat(levels)}`);
}

/** One line that cannot end a comment or a script element, nor be a directive such as `@ts-ignore`. */
export function commentText(text: string): string {
  return revealInvisible(text.replace(/\s+/g, ' ').trim()).replace(/(?<=\*)\/|(?<=<)[/!]|(?<!\w)@/g, '\\$&');
}
