import type { Json } from '../model/json.ts';

const LINE_WIDTH = 80;
const IDENTIFIER = /^[A-Za-z_$][\w$]*$/;

/** What could end a comment, template or script element around the literal, or hide from its reader. */
const UNSAFE = /['\\`\p{C}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]|<(?=[/!a-z])|(?<=\*)\/|(?<=\$)\{/giu;
const SHORT_ESCAPES = new Map([
  ["'", "\\'"],
  ['\\', '\\\\'],
  ['\n', '\\n'],
  ['\r', '\\r'],
  ['\t', '\\t'],
]);

function escapeCharacter(character: string): string {
  const escapeUnit = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return SHORT_ESCAPES.get(character) ?? character.split('').map(escapeUnit).join('');
}

function stringLiteral(text: string): string {
  return `'${text.replace(UNSAFE, escapeCharacter)}'`;
}

function keyLiteral(key: string): string {
  // Bare or quoted, this key would set the prototype.
  if (key === '__proto__') return `['__proto__']`;
  return IDENTIFIER.test(key) ? key : stringLiteral(key);
}

function literalAt(value: Json, indent: string): string {
  if (typeof value === 'string') return stringLiteral(value);
  if (typeof value !== 'object' || value === null) return Object.is(value, -0) ? '-0' : String(value);
  const inner = `${indent}  `;
  const isList = Array.isArray(value);
  const parts = isList
    ? value.map((item) => literalAt(item, inner))
    : Object.entries(value).map(([key, item]) => `${keyLiteral(key)}: ${literalAt(item, inner)}`);
  const [open, close, gap] = isList ? ['[', ']', ''] : ['{', '}', ' '];
  if (parts.length === 0) return open + close;
  const width = parts.reduce((sum, part) => sum + part.length + 2, inner.length);
  if (width <= LINE_WIDTH) return open + gap + parts.join(', ') + gap + close;
  return `${open}\n${parts.map((part) => `${inner}${part},\n`).join('')}${indent}${close}`;
}

/** A readable JavaScript expression for `value`, in which any text stays data. It recurses: bound the depth first. */
export function jsLiteral(value: Json): string {
  return literalAt(value, '');
}
