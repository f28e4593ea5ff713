import { expect, test } from 'vitest';
import { validateWithAjv } from '../../src/schema/ajv-validator.ts';

const asText = (value) => (typeof value === 'string' ? value : JSON.stringify(value));
const field = (schema) => ({ type: 'object', properties: { a: schema } });

function judge(schema, value) {
  const verdict = validateWithAjv(asText(schema), asText(value));
  return verdict.kind === 'invalid'
    ? verdict.problems.map(({ message }) => message).join('; ')
    : verdict.kind;
}

const PROTO = '{"properties":{"__proto__":{"type":"string"}},"additionalProperties":false}';
const select = { anyOf: [{ const: 'x' }, { const: 'y' }], enum: ['x', 'y'] };

test.each([
  ['a missing field', { required: ['constructor'] }, {}, '"constructor" is required'],
  ['an extra field', field({ additionalProperties: false }), { a: { b: 1 } }, '"a.b" is not in the schema'],
  ['a form’s select', field(select), { a: 'z' }, '"a" must be one of "x", "y"'],
  ['an empty select', field({ type: 'string', anyOf: [], enum: [] }), {}, 'valid'],
  [
    'a union',
    field({ anyOf: [{ type: 'integer' }, { type: 'null' }] }),
    { a: 'z' },
    '"a" must be integer, or must be null',
  ],
  ['a condition', { if: { required: ['a'] }, then: { required: ['b'] } }, { a: 1 }, '"b" is required'],
  ['a decimal step', field({ multipleOf: 0.1 }), { a: 0.3 }, 'valid'],
  ['a date', field({ format: 'date' }), { a: '2026-02-30' }, '"a" must match format "date"'],
  ['a form’s expression as a format', field({ format: '^[0-9]{4}$' }), { a: '2026' }, 'valid'],
  ['a pattern for no flag', field({ pattern: '^\\d\\-\\d$' }), { a: '1-2' }, 'valid'],
  ['a pattern for the v flag', field({ pattern: '^[\\p{L}--[a-z]]+$' }), { a: 'É' }, 'valid'],
  ['a draft 7 tuple', field({ items: [{ type: 'string' }] }), { a: [1] }, '"a.0" must be string'],
  ['a named draft', { $schema: 'http://json-schema.org/draft-07/schema#', ...field(false) }, {}, 'valid'],
  ['recursion', field({ $ref: '#' }), { a: { a: 1 } }, '"a.a" must be object'],
  [
    'an anchor',
    { $defs: { n: { $anchor: 'n', type: 'number' } }, ...field({ $ref: '#n' }) },
    { a: 1 },
    'valid',
  ],
  ['$async', { $async: true, ...field({ $async: true, type: 'string' }) }, { a: 1 }, '"a" must be string'],
  ['OpenAPI’s keys', { id: 'x', ...field({ nullable: true, enum: [1] }) }, { a: 1 }, 'valid'],
  ['a good __proto__', PROTO, '{"__proto__":"x"}', 'valid'],
  ['a bad __proto__', PROTO, '{"__proto__":1}', '"__proto__" must be string'],
  ['a dangling reference', field({ $ref: '#/nope' }), {}, 'unusable'],
  ['a ring', { allOf: [{ $ref: '#' }] }, {}, 'unusable'],
  ['a type that does not exist', { type: 'nope' }, {}, 'unusable'],
  ['a list', [1], {}, 'unusable'],
])('%s', (_, schema, value, expected) => expect(judge(schema, value)).toBe(expected));

test('a problem points at its field, also a missing one', () => {
  const { problems } = validateWithAjv(asText(field({ required: ['b/c'] })), '{"a":{}}');
  expect(problems.map(({ pointer }) => pointer)).toEqual(['/a/b~1c']);
});

test.each([
  ['as it is', (load) => load],
  ['as JSON in a string', (load) => JSON.stringify(load)],
  ['in an envelope', (load) => ({ status: 'success', data: load })],
  ['as MCP content', (load) => ({ content: [{ type: 'text', text: JSON.stringify(load) }] })],
  [
    'as structuredContent',
    (load) => ({ content: [{ type: 'text', text: 'One.' }], structuredContent: load }),
  ],
])('a result is validated %s', (_, wrap) => {
  const schema = JSON.stringify({ type: 'object', required: ['count'] });
  const verdictOn = (load) => validateWithAjv(schema, JSON.stringify(wrap(load)), true);
  expect(verdictOn({ count: 1 })).toEqual({ kind: 'valid' });
  expect(verdictOn({ total: 1 })).toMatchObject({ kind: 'invalid', problems: [{ pointer: '/count' }] });
});
