import { printParseErrorCode, visit } from 'jsonc-parser';
import type { Json } from '../model/json.ts';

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

export class JsonSyntaxError extends SyntaxError {}

/** Engines word their own errors differently, and not all of them give a position. */
function locateError(text: string, firstLine: number): JsonSyntaxError {
  const onError = (code: number, offset: number, _length: number, line: number, column: number) => {
    const endsOnComma = /[\]}]/.test(text.charAt(offset)) && text.slice(0, offset).trimEnd().endsWith(',');
    const problem = endsOnComma
      ? 'JSON has no comma after a last item'
      : (PROBLEMS[printParseErrorCode(code)] ?? 'unexpected text');
    throw new JsonSyntaxError(`Not JSON at line ${firstLine + line}, column ${column + 1}: ${problem}.`);
  };
  try {
    visit(text, { onError }, { disallowComments: true });
  } catch (error) {
    if (error instanceof JsonSyntaxError) return error;
  }
  return new JsonSyntaxError('Not JSON.');
}

/** Reads JSON as people save it. `firstLine` is where the text starts in its file. */
export function readJson(text: string, firstLine = 1): Json {
  const body = text.replace(/^\uFEFF/, '');
  try {
    return JSON.parse(body) as Json;
  } catch {
    throw body.trim() === '' ? new JsonSyntaxError('It is empty.') : locateError(body, firstLine);
  }
}
