import { createScanner, findNodeAtLocation, parseTree } from 'jsonc-parser';
import { parseJson, pointerKeys } from '../model/json.ts';
import { withoutBom } from '../text/bom.ts';
import { excerpt } from '../text/excerpt.ts';
import { findSyntaxFault } from '../text/json-syntax.ts';

/** A message about one stretch of a text. */
export interface Mark {
  from: number;
  to: number;
  message: string;
}

function syntaxFault(text: string): Mark {
  const fault = findSyntaxFault(text);
  if (!fault) return { from: text.length, to: text.length, message: 'This is not JSON.' };
  return { from: fault.from, to: fault.to, message: `Not JSON: ${fault.problem}.` };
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

/** Throws where a number of this JSON text would reach a tool as another. */
export function refuseRounding(text: string): void {
  const body = withoutBom(text);
  const fault = roundingFault(body);
  if (fault) throw new Error(`${positionIn(body, fault.from)}: ${fault.message}`);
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
