import { readdirSync, readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { inferHints } from '../../src/inference/infer.ts';
import { splitName } from '../../src/inference/words.ts';

const FOLDER = new URL('hint-cases/', import.meta.url);
const SEED = { seed: 7, numRuns: 300 };

/** Each line of a case file is one of these kinds, a name, `|` and a description. */
const KINDS = {
  reads: { readOnly: true, untrusted: false, consequential: false },
  foreign: { readOnly: true, untrusted: true, consequential: false },
  writes: { readOnly: false, untrusted: false, consequential: false },
  grave: { readOnly: false, untrusted: false, consequential: true },
};

function casesOf(file) {
  const lines = readFileSync(new URL(file, FOLDER), 'utf8').trim().split('\n');
  return lines.map((line) => {
    const [, kind, name, description] = /^(\w+) +(\S+) \| (.+)/.exec(line);
    return { kind, name, description };
  });
}

function valuesOf(definition) {
  const { readOnlyHint, untrustedContentHint, consequentialHint } = inferHints(definition);
  return {
    readOnly: readOnlyHint.value,
    untrusted: untrustedContentHint.value === true,
    consequential: consequentialHint.value === true,
  };
}

describe.each(readdirSync(FOLDER))('%s', (file) => {
  test.each(casesOf(file))('$kind: $name: $description', ({ kind, name, description }) => {
    expect(valuesOf({ name, description })).toEqual(KINDS[kind]);
  });
});

test.each([
  ['getHTMLPage2', 'get html page 2'],
  ['shop.list-open_orders', 'shop list open orders'],
  ['SEND_MAIL', 'send mail'],
  ['listURLs', 'list urls'],
  ['termin_löschen', 'termin löschen'],
  ['__', ''],
])('splits the name %s', (name, words) => {
  expect(splitName(name).join(' ')).toBe(words);
});

test('quotes the words that it rests on', () => {
  const hints = inferHints({ name: 'bestellen', description: 'Gibt die Bestellung auf.' });
  expect(hints.consequentialHint.because).toBe('the name says "bestellen"');
});

test('navigation is neither a read nor a write', () => {
  expect(valuesOf({ name: 'go_to_page', description: 'Switches to another page.' }).readOnly).toBeUndefined();
});

test('a parameter that offers a write outweighs a reading description', () => {
  const inputSchema = { type: 'object', properties: { action: { enum: ['list', 'delete'] } } };
  expect(
    inferHints({ name: 'notes', description: 'Gives access to notes.', inputSchema }).readOnlyHint,
  ).toEqual({
    value: false,
    because: 'the parameter "action" offers "delete"',
  });
});

describe('for any case', () => {
  const anyCase = fc.constantFrom(...readdirSync(FOLDER).flatMap(casesOf));
  const capital = (word) => word[0].toUpperCase() + word.slice(1);
  const anyStyle = fc.constantFrom(
    (words) => words.join('-'),
    (words) => words.join('.'),
    (words) => words.join('_').toUpperCase(),
    (words) => words.map(capital).join(''),
    ([first, ...rest]) => first + rest.map(capital).join(''),
    (words) => ['acme', ...words].join('_'),
  );

  test('the name’s case style and namespace make no difference', async () => {
    const property = fc.property(anyCase, anyStyle, ({ kind, name, description }, style) => {
      expect(valuesOf({ name: style(splitName(name)), description })).toEqual(KINDS[kind]);
    });
    await fc.assert(property, { ...SEED, numRuns: 3000 });
  });

  test('declared annotations make no difference', async () => {
    const annotations = fc.record({ readOnlyHint: fc.boolean(), consequentialHint: fc.boolean() });
    const property = fc.property(anyCase, annotations, ({ kind, ...definition }, annotations) => {
      expect(valuesOf({ ...definition, annotations })).toEqual(KINDS[kind]);
    });
    await fc.assert(property, SEED);
  });
});

test('under an empty verb, the evidence is the word that reads', () => {
  const { readOnlyHint } = inferHints({ name: 'do_search', description: 'Search something.' });
  expect(readOnlyHint).toEqual({ value: true, because: 'the name says "search"' });
});
