import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { withoutOtherBranches } from '../../src/form/branch-problems.ts';
import { addItem, changeItem, changeProperty } from '../../src/form/edits.ts';
import { branchFor, canShow, indexOfChoice } from '../../src/form/fit.ts';
import { printValue, readJsonField, readNumberField, Unfinished } from '../../src/form/form-value.ts';
import { faultIn, marksAt, roundingOf } from '../../src/form/json-text.ts';
import { branchLabels, factsOf } from '../../src/form/labels.ts';
import { shapeOfArguments } from '../../src/form/shape.ts';
import { startingArguments } from '../../src/form/starting-value.ts';
import { validateWithAjv } from '../../src/schema/ajv-validator.ts';
import { canonicalJson } from '../../src/schema/canonical.ts';
import { KEYWORDS } from '../../src/schema/keywords.ts';
import { schemaWithArguments } from '../support/generated-schemas.js';

const SEEDED = { seed: 20, numRuns: 300 };
const taking = (schema, more) => ({ type: 'object', properties: { x: schema }, required: ['x'], ...more });
const shapeOfX = (schema) => shapeOfArguments(taking(schema)).properties.get('x').shape();

/** The change that enters `value` through the controls that the form has for it. */
function entering(root, declared, value) {
  const shape = declared.kind === 'union' ? declared.branches[branchFor(declared, value)] : declared;
  if (value === undefined || (value === null && declared.isNullable)) return () => value;
  if (shape.kind === 'json' || !canShow(shape, value)) return () => readJsonField(printValue(value));
  if (shape.kind === 'number') return () => readNumberField(printValue(value));
  if (shape.kind === 'choice') return () => shape.choices[indexOfChoice(shape, value)].value;
  if (shape.kind === 'string') return () => value;
  if (shape.kind === 'array') {
    const enterItem = (list, item, index) =>
      changeItem(index, entering(root, shape.item(index), item))(addItem(root, shape)(list));
    return () => value.reduce(enterItem, []);
  }
  const enterProperty = (object, key) => {
    const inner = shape.properties.get(key)?.shape() ?? { kind: 'json' };
    return changeProperty(
      root,
      shape,
      key,
      false,
      entering(root, inner, Object.hasOwn(value, key) ? value[key] : undefined),
    )(object);
  };
  return () => [...Object.keys(value), ...shape.properties.keys()].reduce(enterProperty, undefined) ?? {};
}

describe('for generated schemas', () => {
  test('a value survives form and JSON and back', async () => {
    const survives = ({ schema, value }) => {
      const enter = (given) => printValue(entering(schema, shapeOfArguments(schema), given)());
      const text = enter(value);
      expect(faultIn(text)).toBeUndefined();
      expect(canonicalJson(JSON.parse(enter(JSON.parse(text))))).toBe(canonicalJson(value));
    };
    await fc.assert(fc.property(schemaWithArguments, survives), SEEDED);
  });

  test('the starting arguments are valid', async () => {
    const startsValid = ({ schema }) => {
      expect(validateWithAjv(JSON.stringify(schema), printValue(startingArguments(schema)))).toEqual({
        kind: 'valid',
      });
    };
    await fc.assert(fc.property(schemaWithArguments, startsValid), SEEDED);
  });

  test('keywords of any type give a form', async () => {
    const keyword = fc.constantFrom(...KEYWORDS.keys(), 'type', 'properties', 'items', 'anyOf', 'toString');
    const { schema } = fc.letrec((tie) => ({
      schema: fc.dictionary(keyword, tie('value'), { maxKeys: 5, noNullPrototype: true }),
      value: fc.oneof(
        { maxDepth: 4 },
        fc.constantFrom('#', 'object', 'array', 'string', 'number', -1, 0, 2.5, 1e300, null, true, {
          toString: 1,
        }),
        tie('schema'),
        fc.array(tie('value'), { maxLength: 3 }),
      ),
    }));
    const givesForm = (inner) => {
      const shape = shapeOfX(inner);
      expect(factsOf(shape)).toBeTypeOf('string');
      if (shape.kind === 'union') expect(branchLabels(shape)).toHaveLength(shape.branches.length);
      expect(faultIn(printValue(startingArguments(taking(inner))))).toBeUndefined();
    };
    await fc.assert(fc.property(schema, givesForm), { ...SEEDED, numRuns: 3_000 });
  });
});

test.each([
  [{ type: 'string', examples: ['boots'] }, ''],
  [{ type: 'string', pattern: '^[A-Z]{3}$', examples: ['OSL'] }, 'OSL'],
  [{ type: 'string', format: 'date' }, '2030-01-31'],
  [{ type: 'string', default: 5 }, ''],
  [{ type: 'number', exclusiveMinimum: 0, exclusiveMaximum: 1 }, 0.5],
  [{ type: 'number', minimum: 0.25, multipleOf: 0.1 }, 0.3],
  [{ type: 'integer', maximum: -2.5 }, -3],
  [
    {
      allOf: [
        { type: 'number', minimum: 1 },
        { type: 'integer', minimum: 4 },
      ],
    },
    4,
  ],
  [{ type: 'array', items: { enum: ['a', 'b'] }, minItems: 2, uniqueItems: true }, ['a', 'b']],
  [{ type: 'array', items: { type: 'integer', minimum: 1 }, minItems: 2, uniqueItems: true }, [1, 2]],
  [{ anyOf: [{ $ref: '#' }, { type: 'null' }] }, { x: null }],
])('a required %j starts as %j', (schema, value) => {
  expect(startingArguments(taking(schema))).toEqual({ x: value });
});

test.each([
  ['^\\d{4}$', 0],
  ['^[A-Z]{2,3}-\\d+(?:\\.\\d)?$', 0],
  ['^#[0-9a-f]{6}$', 0],
  ['^[a-z0-9_-]+$', 8],
  ['^(red|green) [^x\\s]\\p{Lu}$', 0],
  ['^(a+)+$', 0],
])('a string starts in the form of its pattern %s', (pattern, minLength) => {
  const { x } = startingArguments(taking({ type: 'string', pattern, minLength }));
  expect(x).toMatch(new RegExp(pattern, 'u'));
  expect(x.length).toBeGreaterThanOrEqual(minLength);
});

test('only the problems of the branch that a value is meant for are shown', () => {
  const way = (kind, key) => ({
    properties: { kind: { const: kind }, [key]: { type: 'integer' } },
    required: ['kind', key],
  });
  const schema = taking({ oneOf: [way('cash', 'coins'), way('card', 'pin'), { type: 'null' }] });
  const args = { x: { kind: 'card', pin: 'none' } };
  const { problems } = validateWithAjv(JSON.stringify(schema), JSON.stringify(args));
  expect(withoutOtherBranches(shapeOfArguments(schema), args, problems)).toEqual([
    { pointer: '/x/pin', message: '"x.pin" must be integer' },
  ]);
});

test('a recursive union starts with a branch that ends', () => {
  const sum = { type: 'object', properties: { left: { $ref: '#/$defs/term' } }, required: ['left'] };
  const schema = taking({ $ref: '#/$defs/term' }, { $defs: { term: { anyOf: [sum, { type: 'number' }] } } });
  expect(validateWithAjv(JSON.stringify(schema), printValue(startingArguments(schema)))).toEqual({
    kind: 'valid',
  });
});

test('branches are named by title, constant, own keys or type', () => {
  const branches = [
    { title: 'Cash', properties: { a: {} } },
    { properties: { kind: { const: 'card' } } },
    { properties: { iban: {} } },
    { type: 'array', items: { type: 'string' } },
  ];
  expect(branchLabels(shapeOfX({ oneOf: branches }))).toEqual([
    'Cash',
    'kind: card',
    'with iban',
    'array of string',
  ]);
});

test('only numbers that would change are refused', () => {
  for (const exact of [
    '0.1',
    '1.50',
    '1e3',
    '-0',
    '0e999',
    '9007199254740992',
    '1000000000000000000000',
    '5e-324',
  ])
    expect(roundingOf(exact), exact).toBeUndefined();
  for (const lossy of ['9007199254740993', '0.10000000000000000001', '1e400', '1e-400']) {
    expect(faultIn(`{"9007199254740993": [${lossy}]}`)?.from, lossy).toBe(22);
    expect(readNumberField(lossy)).toBeInstanceOf(Unfinished);
  }
  expect(['.5', '5.', '+5', ' 007 '].map(readNumberField)).toEqual([0.5, 5, 5, 7]);
});

test('any text that is not JSON has a fault inside it', () => {
  for (const text of ['', '{"a": 1,}', '// no\n{}', "{'a': 1}", '['.repeat(100_000)])
    expect(faultIn(text).to).toBeLessThanOrEqual(text.length);
});

test('a problem is marked at its value, and a missing field at its object', () => {
  const marks = marksAt('{"a": [1, {"0": true}]}', [{ pointer: '/a/1/0' }, { pointer: '/a/1/gone' }]);
  expect(marks.map(({ from, to }) => [from, to])).toEqual([
    [16, 20],
    [10, 11],
  ]);
});
