import { printParseErrorCode, visit } from 'jsonc-parser';

type ErrorName = ReturnType<typeof printParseErrorCode>;

const PROBLEMS: Partial<Record<ErrorName, string>> = {
  InvalidSymbol: 'unexpected text; strings and keys take double quotes',
  InvalidNumberFormat: 'a malformed number',
  PropertyNameExpected: 'expected a key in double quotes',
  ValueExpected: 'expected a value',
  ColonExpected: 'expected a colon',
  CommaExpected: 'expected a comma',
  CloseBraceExpected: 'expected a closing brace',
  CloseBracketExpected: 'expected a closing bracket',
  EndOfFileExpected: 'more text after the value',
  InvalidCommentToken: 'JSON has no comments',
  UnexpectedEndOfString: 'a string is not closed',
  UnexpectedEndOfNumber: 'a malformed number',
  InvalidUnicode: 'a malformed \\u escape',
  InvalidEscapeCharacter: 'an unknown escape',
  InvalidCharacter: 'a control character in a string',
};

export interface SyntaxFault {
  from: number;
  to: number;
  /** Both count from 0. */
  line: number;
  column: number;
  /** A clause: "expected a colon". */
  problem: string;
}

/** Where a text first stops being JSON. Engines word their own errors differently, and not all give a position. */
export function findSyntaxFault(text: string): SyntaxFault | undefined {
  let first: SyntaxFault | undefined;
  const onError = (code: number, from: number, length: number, line: number, column: number) => {
    const endsOnComma = /[\]}]/.test(text.charAt(from)) && text.slice(0, from).trimEnd().endsWith(',');
    const problem = endsOnComma
      ? 'JSON has no comma after a last item'
      : (PROBLEMS[printParseErrorCode(code)] ?? 'unexpected text');
    first = { from, to: from + length, line, column, problem };
    throw first;
  };
  try {
    visit(text, { onError }, { disallowComments: true });
  } catch {
    // Stopped at the first fault, or by nesting too deep for the parser.
  }
  return first;
}
