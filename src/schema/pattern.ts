/** Schemas are written for the `u` flag or for none, and HTML forms for `v`. Each refuses something of the others. */
const FLAGS = ['u', 'v', ''];
const LONGEST_CHECKED = 10_000;

/** Reads a pattern without running it. Throws if no flag makes it a regular expression. */
export function compilePattern(pattern: string): RegExp {
  let refusal: unknown;
  for (const flags of FLAGS) {
    try {
      return new RegExp(pattern, flags);
    } catch (error) {
      refusal = error;
    }
  }
  throw refusal;
}

/** Why `pattern` is no regular expression, if it is none. */
export function patternFault(pattern: string): string | undefined {
  if (pattern.length > LONGEST_CHECKED) return undefined;
  try {
    // Reading a Unicode property builds its whole set of characters, which is slow in bulk.
    compilePattern(pattern.replace(/\\p\{[\w=]{1,40}\}/gi, '\\w'));
    return undefined;
  } catch (error) {
    return String(error).split(': ').at(-1);
  }
}
