import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { payloadOf } from '../../src/model/call.ts';
import { MOST_CASES, probeCases } from '../../src/probe/cases.ts';
import { judge } from '../../src/probe/judge.ts';
import { validateWithAjv } from '../../src/schema/ajv-validator.ts';
import { schemaWithArguments } from '../support/generated-schemas.js';

test('each case is the given arguments, wrong in one way', () => {
  const properties = {
    city: { type: 'string' },
    party: { properties: { size: { type: 'integer', maximum: 6 } } },
  };
  const { cases } = probeCases({ type: 'object', properties, required: ['city'] }, { city: 'Oslo' });
  expect(cases.map(({ fault, args, isAllowed }) => [fault, args, isAllowed])).toEqual([
    ['missing', '{}', false],
    ['wrong type', '{"city":12345}', false],
    ['empty', '{"city":""}', true],
    ['wrong type', '{"city":"Oslo","party":{"size":"test"}}', false],
    ['above the maximum', '{"city":"Oslo","party":{"size":7}}', false],
  ]);
});

test('Ajv refuses every case that is said to break a generated schema', async () => {
  const holds = ({ schema, value }) => {
    for (const { args } of probeCases(schema, value).cases.filter(({ isAllowed }) => !isAllowed)) {
      expect(validateWithAjv(JSON.stringify(schema), args).kind, args).toBe('invalid');
    }
  };
  await fc.assert(fc.property(schemaWithArguments, holds), { seed: 20, numRuns: 200 });
});

test('a large schema is cut short, with a case for as many fields as possible', () => {
  const properties = Object.fromEntries(
    Array.from({ length: 99 }, (_, i) => [`f${i}`, { type: 'integer', minimum: 1 }]),
  );
  const { cases, isCut } = probeCases({ type: 'object', properties }, {});
  expect([new Set(cases.map(({ keys }) => keys[0])).size, isCut]).toEqual([MOST_CASES, true]);
});

const answering = (text, more) => ({
  status: 'ok',
  returned: payloadOf(text),
  args: payloadOf('{}'),
  tool: { definition: { name: 't' } },
  ...more,
});
const failing = (message) =>
  answering(JSON.stringify({ error: message }), { status: 'error', failure: { cause: 'envelope', message } });

test.each([
  ['accepted', answering('Booked a table.')],
  ['useful error', answering('Invalid party size.')],
  ['useful error', failing('Choose from 1 to 6.')],
  ['vague error', failing('Something went wrong.')],
  ['vague error', answering('Error')],
  ['crashed', failing("Cannot read properties of undefined (reading 'trim')")],
  ['crashed', answering('', { status: 'error', thrown: { name: 'Error', message: 'partySize is missing' } })],
])('an answer is judged %s (%#)', (kind, call) => {
  expect(judge(call, { keys: ['partySize'] }).kind).toBe(kind);
});
