import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { designOf } from '../../src/drafts/design.ts';
import {
  withNewParameter,
  withParameter,
  withRenamed,
  withRequired,
  withType,
} from '../../src/drafts/schema-edits.ts';
import { blankDraft, draftFrom } from '../../src/drafts/start.ts';
import { RULES } from '../../src/rules/index.ts';
import { checkTool } from '../../src/rules/run.ts';
import { hostileTool } from '../support/hostile-tool.js';

const design = (fields) => designOf({ ...blankDraft(0), ...fields });
const rooms = { name: 'find_rooms', does: 'Finds free rooms' };

test('the fields compose the description', () => {
  const fields = {
    callWhen: 'When the user travels',
    prerequisites: 'a city.',
    limitations: ' 20 rooms ',
    effectKind: 'none',
  };
  expect(design({ ...rooms, ...fields }).definition.description).toBe(
    'Finds free rooms. Use it when the user travels. Prerequisites: a city. Limitations: 20 rooms. Side effects: none.',
  );
});

describe('hints', () => {
  test.each([
    [rooms, { readOnlyHint: true }],
    [
      { name: 'list_reviews', does: 'Lists what customers wrote.' },
      { readOnlyHint: true, untrustedContentHint: true },
    ],
    [{ ...rooms, sideEffects: 'None' }, { readOnlyHint: true }],
    [{ ...rooms, sideEffects: 'Saves the search to the history' }, undefined],
    [{ ...rooms, sideEffects: 'Charges the saved card' }, { consequentialHint: true }],
    [{ ...rooms, effectKind: 'reversible' }, undefined],
    [{ name: 'frob_widget', does: 'Frobs it.', effectKind: 'none' }, { readOnlyHint: true }],
    [{ name: 'frob_widget', does: 'Frobs it.', effectKind: 'irreversible' }, { consequentialHint: true }],
    [{ ...rooms, annotations: { readOnlyHint: false } }, { readOnlyHint: false }],
  ])('%j gets %j', (fields, annotations) => {
    expect(design(fields).definition.annotations).toEqual(annotations);
  });

  test.each([
    { ...rooms, effectKind: 'none' },
    { ...rooms, effectKind: 'reversible' },
    { ...rooms, sideEffects: 'Saves the search to the history' },
    { name: 'save_room', does: 'Saves a room to the wish list', effectKind: 'reversible' },
    { name: 'book_room', does: 'Books a room', effectKind: 'irreversible' },
  ])('the checker agrees with what is suggested for %j', (fields) => {
    const { definition } = design({ callWhen: 'the user plans a trip', ...fields });
    expect(checkTool(RULES, { key: 'draft', kind: 'draft', definition }).map(({ rule }) => rule)).toEqual([]);
  });
});

test('a draft of a live tool has its description, schemas and declared hints', async () => {
  const definitions = fc.record({
    name: fc.string(),
    description: fc.string({ unit: 'binary' }),
    inputSchema: fc.json().map(JSON.parse),
    outputSchema: fc.json().map(JSON.parse),
    annotations: fc.record({ readOnlyHint: fc.boolean(), debugging: fc.boolean() }),
  });
  const property = fc.property(definitions, (live) => {
    const { definition } = designOf(draftFrom(live, 0));
    for (const part of ['name', 'description', 'inputSchema', 'outputSchema']) {
      expect(JSON.stringify(definition[part])).toBe(JSON.stringify(live[part]));
    }
    expect(definition.annotations).toMatchObject(live.annotations);
  });
  const large = { type: 'integer', maximum: 2 ** 63, minimum: -Number.MAX_VALUE };
  const examples = [hostileTool, { ...hostileTool, inputSchema: large }].map((tool) => [
    { ...tool, annotations: { readOnlyHint: true } },
  ]);
  await fc.assert(property, { seed: 1, numRuns: 300, examples });
});

test.each([
  ['{\n  "a": ', /^Sample result: Line 2/],
  ['9007199254740993', /^Sample result: .*9007199254740992/],
  ['['.repeat(50_000) + ']'.repeat(50_000), /deeper than the limit/],
  ['['.repeat(50_000), /^Sample result: /],
])('JSON that cannot be used as written is a problem (%#)', (sampleResult, problem) => {
  expect(design({ sampleResult }).problem).toMatch(problem);
});

describe('schema edits', () => {
  const schema = { 'x-own': 1, properties: { a: { oneOf: [true] }, b: { type: 'string' } }, required: ['a'] };

  test('a new name keeps the place, the schema and the requirement', () => {
    expect(JSON.stringify(withRenamed(schema, 'a', '__proto__'))).toBe(
      JSON.stringify(schema).replaceAll('"a"', '"__proto__"'),
    );
  });

  test('a removed parameter is no longer required', () => {
    expect(withParameter(schema, 'a', undefined)).toEqual({
      'x-own': 1,
      properties: { b: { type: 'string' } },
    });
    expect(withRequired(schema, 'b', true).required).toEqual(['a', 'b']);
  });

  test('a new parameter takes a free name', () => {
    expect(Object.keys(withNewParameter(withNewParameter(schema)).properties)).toEqual([
      'a',
      'b',
      'parameter1',
      'parameter2',
    ]);
  });

  test('a new type drops only what belonged to the old one', () => {
    const count = { type: 'number', description: 'How many.', minimum: 1, default: 1 };
    expect(withType(count, 'integer')).toEqual({ ...count, type: 'integer' });
    expect(withType(count, 'string')).toEqual({ type: 'string', description: 'How many.' });
  });
});
