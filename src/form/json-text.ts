import { createScanner, findNodeAtLocation, parseTree, printParseErrorCode, visit } from 'jsonc-parser';
import { parseJson, pointerKeys } from '../model/json.ts';
import { excerpt } from '../text/excerpt.ts';

/** A message about one stretch of a text. */
export interface Mark {
  from: number;
  to: number;
  message: string;
}

const SYNTAX_FAULTS: Record<string, string> = {
  InvalidSymbol: 'This is not a JSON value. Text and keys need double quotes.',
  InvalidNumberFormat: 'This is not a JSON number.',
  PropertyNameExpected: 'A key in double quotes is expected.',
  ValueExpected: 'A value is expected.',
  ColonExpected: 'A colon is expected.',
  CommaExpected: 'A comma is expected.',
  CloseBraceExpected: 'A closing } is expected.',
  CloseBracketExpected: 'A closing ] is expected.',
  EndOfFileExpected: 'Nothing may follow the value.',
  InvalidCommentToken: 'JSON has no comments.',
  UnexpectedEndOfString: 'This string has no closing quote.',
  UnexpectedEndOfNumber: 'This number is not finished.',
  InvalidUnicode: 'A \\u needs four hexadecimal digits.',
  InvalidEscapeCharacter: 'This string has an escape that JSON does not know.',
  InvalidCharacter: 'A control character in a string must be escaped.',
};

function syntaxFault(text: string): Mark {
  let first: Mark | undefined;
  try {
    visit(
      text,
      {
        onError(code, from, length) {
          const message = SYNTAX_FAULTS[printParseErrorCode(code)] ?? 'This is not JSON.';
          first ??= { from, to: from + length, message };
        },
      },
      { disallowComments: true },
    );
  } catch {
    // The parser recurses, and the text may nest without end.
  }
  return first ?? { from: text.length, to: text.length, message: 'This is not JSON.' };
}

/** The same text for all ways to write one decimal number, its sign aside. */
function exactValueOf(numeral: string): string {
  const [mantissa = '', exponent = '0'] = numeral.replace(/^[-+]/, '').split(/e/i);
  const [whole = '', fraction = ''] = mantissa.split('.');
  const digits = (whole + fraction).replace(/^0+/, '');
  let end = digits.length;
  while (digits[end - 1] === '0') end--;
  return end === 0 ? '0' : `.${digits.slice(0, end)}e${Number(exponent) - fraction.length + digits.length}`;
}

/** Why a numeral cannot be sent, where the tool would get another number. */
export function roundingOf(numeral: string): string | undefined {
  const number = Number(numeral);
  if (!Number.isFinite(number)) return `${excerpt(numeral, 40)} is too large for a JSON number.`;
  if (exactValueOf(numeral) === exactValueOf(String(number))) return undefined;
  return `${excerpt(numeral, 40)} would be rounded to ${number} on its way to the tool.`;
}

function roundingFault(text: string): Mark | undefined {
  // Up to 15 digits always survive, unless an exponent takes them out of range.
  if (!/[\d.]{16}|\d[eE][-+]?\d{3}/.test(text)) return undefined;
  const scanner = createScanner(text, true);
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    const from = scanner.getTokenOffset();
    const message = /[-\d]/.test(text.charAt(from)) && roundingOf(scanner.getTokenValue());
    if (message) return { from, to: scanner.getPosition(), message };
  }
  return undefined;
}

/** The first reason why a text cannot reach a tool as written: it is not JSON, or a number would be rounded. */
export function faultIn(text: string): Mark | undefined {
  return parseJson(text) === undefined ? syntaxFault(text) : roundingFault(text);
}

/** "Line 2, column 7" */
export function positionIn(text: string, offset: number): string {
  const lines = text.slice(0, offset).split('\n');
  return `Line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
}

/** Marks each value that a pointer names. A missing one, or a whole object or list, is marked at its bracket. */
export function marksAt(text: string, problems: readonly { pointer: string; message: string }[]): Mark[] {
  const root = problems.length > 0 && parseTree(text);
  if (!root) return [];
  return problems.map(({ pointer, message }) => {
    let node = root;
    for (const key of pointerKeys(pointer)) {
      const child = findNodeAtLocation(node, [node.type === 'array' ? Number(key) : key]);
      if (!child) break;
      node = child;
    }
    return { from: node.offset, to: node.offset + (node.children ? 1 : node.length), message };
  });
}
