import { Ajv } from 'ajv';
import { Ajv2020 } from 'ajv/dist/2020.js';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { valueAt } from '../../src/model/json.ts';
import { annotationRules } from '../../src/rules/annotations/index.ts';
import { checkTool } from '../../src/rules/run.ts';
import { schemaRules } from '../../src/rules/schemas/index.ts';
import { validateWithAjv } from '../../src/schema/ajv-validator.ts';
import { KEYWORDS } from '../../src/schema/keywords.ts';
import { plainChecker } from '../../src/schema/plain-check.ts';
import { schemaProblems } from '../../src/schema/problems.ts';
import { resolveRef } from '../../src/schema/resolve.ts';
import { expandShorthand } from '../../src/schema/shorthand.ts';
import { subschemasOf } from '../../src/schema/walk.ts';

const RUNS = { seed: 11, numRuns: 3000 };
const ATOMS = [
  true,
  false,
  null,
  0,
  1,
  2,
  -1,
  1.5,
  'string',
  'object',
  'a',
  'a#b',
  '1',
  ['a'],
  ['a', 'a'],
  ['string', 'null'],
  [],
  {},
];
const name = fc.constantFrom('a', 'b/~', '__proto__', 'constructor', 'type');
const objectOf = (key, value, maxLength) =>
  fc.array(fc.tuple(key, value), { maxLength }).map(Object.fromEntries);

/** Schemas in which any keyword may hold any kind of value, and which are small enough to be right by chance. */
function schemasOf(keywords, atoms = ATOMS, size = 2) {
  const { schema } = fc.letrec((tie) => ({
    schema: objectOf(fc.constantFrom(...keywords), tie('value'), size),
    value: fc.oneof(
      { maxDepth: 3 },
      { weight: 3, arbitrary: fc.constantFrom(...atoms) },
      tie('schema'),
      fc.array(tie('schema'), { maxLength: 2 }),
      objectOf(name, tie('value'), 2),
    ),
  }));
  return schema.map((value) => JSON.parse(JSON.stringify(value)));
}

const findingsOf = (definition) =>
  checkTool([...schemaRules, ...annotationRules], {
    kind: 'file',
    definition: { name: 'a', description: 'A.', ...definition },
  });

describe('schemaProblems agrees with the meta-schema', () => {
  const ONLY_2020 =
    /^(?:\$defs|\$anchor|\$dynamic|prefixItems|dependent|unevaluated|m..Contains|contentSchema|deprecated|writeOnly)/;

  test.each([
    ['http://json-schema.org/draft-07/schema#', new Ajv(), ONLY_2020],
    ['https://json-schema.org/draft/2020-12/schema', new Ajv2020(), /^additionalItems/],
  ])('%s', async ($schema, ajv, foreign) => {
    // A meta-schema does not follow references, and that of 2020-12 allows an enum that nothing can pass.
    const keywords = [...KEYWORDS.keys()].filter(
      (keyword) => !foreign.test(keyword) && !/^\$(?:ref|schema)$/.test(keyword),
    );
    const verdicts = { true: 0, false: 0 };
    await fc.assert(
      fc.property(schemasOf(keywords), (schema) => {
        fc.pre(!JSON.stringify(schema).includes('"enum":[]'));
        const isValid = ajv.validateSchema({ $schema, ...schema });
        verdicts[isValid]++;
        expect(schemaProblems({ $schema, ...schema }).length === 0).toBe(isValid);
      }),
      { ...RUNS, numRuns: 10_000 },
    );
    expect(Math.min(verdicts.true, verdicts.false)).toBeGreaterThan(2000);
  });
});

test('the plain check never refuses what Ajv accepts', async () => {
  const keywords =
    'type enum const minimum exclusiveMaximum multipleOf minLength maxItems items anyOf oneOf allOf properties required'.split(
      ' ',
    );
  const values = fc.constantFrom(...ATOMS, { a: 1 }, [1, 2]);
  let refused = 0;
  await fc.assert(
    fc.property(schemasOf(keywords), values, (schema, value) => {
      if (schemaProblems(schema).length > 0 || !plainChecker(schema)(schema, value)) return;
      refused++;
      expect(validateWithAjv(JSON.stringify(schema), JSON.stringify(value)).kind).toBe('invalid');
    }),
    { ...RUNS, numRuns: 8000 },
  );
  expect(refused).toBeGreaterThan(100);
});

test('on any schema, each pointer leads to its subschema and no rule throws', async () => {
  const keywords = [
    ...KEYWORDS.keys(),
    'annotations',
    'readOnlyHint',
    '__proto__',
    'toString',
    '$ref',
    'properties',
    'default',
  ];
  const atoms = [...ATOMS, '#', '#/properties/a', '#/%', '[', { toString: 1 }, [{ toString: 1 }]];
  await fc.assert(
    fc.property(schemasOf(keywords, atoms, 5), (schema) => {
      for (const { pointer, value } of subschemasOf(schema)) expect(valueAt(schema, pointer)).toBe(value);
      const findings = findingsOf({
        inputSchema: schema,
        outputSchema: schema,
        annotations: schema,
        otherKeys: schema,
      });
      expect(findings.filter(({ rule }) => rule === 'rule-failed')).toEqual([]);
    }),
    RUNS,
  );
});

test('a property knows its name and whether it is required', () => {
  const schema = { properties: { a: { items: { properties: { b: true } } } }, required: ['a', 'b'] };
  expect(subschemasOf(schema).map(({ pointer, name, required }) => [pointer, name, required])).toEqual([
    ['', undefined, false],
    ['/properties/a', 'a', true],
    ['/properties/a/items', undefined, false],
    ['/properties/a/items/properties/b', 'b', false],
  ]);
});

describe('resolveRef', () => {
  const end = { $anchor: 'end', $id: 'end.json' };
  const root = { $defs: { 'a b/c': end, via: { $ref: '#end' }, ring: { $ref: '#/$defs/ring' } } };

  test.each([
    ['#', root],
    ['#/$defs/a%20b~1c', end],
    ['#/$defs/via', end],
    ['end.json', end],
    ['#/$defs/ring', undefined],
    ['#/constructor', undefined],
    ['https://elsewhere.example/a.json', undefined],
  ])('%s', (ref, target) => expect(resolveRef(root, ref)).toBe(target));
});

test('shorthand becomes JSON Schema', () => {
  const shorthand = {
    title: { type: 'String', required: true },
    type: { enum: ['a'], required: false },
    tags: 'string[]',
  };
  expect(expandShorthand(shorthand)).toEqual({
    type: 'object',
    properties: {
      title: { type: 'string' },
      type: { enum: ['a'] },
      tags: { type: 'array', items: { type: 'string' } },
    },
    required: ['title'],
  });
});

test('an invalid schema is reported with each path', () => {
  const [finding] = findingsOf({
    inputSchema: { type: 'object', properties: { city: 'string', extra: true, gone: null } },
  });
  expect([finding.message, ...finding.evidence].join(' ').match(/\/properties\/\w+/g)).toEqual([
    '/properties/city',
    '/properties/gone',
  ]);
});

describe('a hostile schema gives a few short findings', () => {
  const many = (count, entry) =>
    Object.fromEntries(Array.from({ length: count }, (_, index) => [`p${index}`, entry(index)]));
  const next = (index) => ({ $ref: `#/$defs/p${index + 1}` });

  test.each([
    [
      'references that double',
      {
        $defs: {
          ...many(100, (index) => ({ anyOf: [next(index), next(index)], default: 1 })),
          p100: { type: 'string' },
        },
      },
    ],
    [
      'a huge reference, often followed',
      { $defs: { p1: { $ref: `#${'/a'.repeat(500_000)}` } }, properties: many(10_000, () => next(0)) },
    ],
    ['a long chain', { $defs: many(20_000, next), properties: many(20_000, () => next(0)) }],
    [
      'a huge enum',
      { properties: { a: { enum: Array.from({ length: 200_000 }, (_, index) => index), default: -1 } } },
    ],
    [
      'a fault in every property',
      {
        properties: many(20_000, () => ({
          type: 'string',
          max: 1,
          default: 1,
          required: ['x'],
          description: 'One of a, b.',
        })),
      },
    ],
    [
      'a huge name',
      { properties: { ['a'.repeat(1_000_000)]: { properties: many(10_000, () => ({ type: 1 })) } } },
    ],
  ])('%s', (_, inputSchema) => {
    const findings = findingsOf({ inputSchema });
    expect(findings.map(({ rule }) => rule)).not.toContain('rule-failed');
    expect(JSON.stringify(findings.map(({ tool, ...finding }) => finding)).length).toBeLessThan(20_000);
  });
});
