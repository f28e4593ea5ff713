import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { revealInvisible } from '../../src/text/invisible.ts';

test.each([
  ['feed\u200Dcat', 'feed⟨U+200D⟩cat'],
  ['\u202Egnp.exe', '⟨U+202E⟩gnp.exe'],
  ['\u001B[2J', '⟨U+001B⟩[2J'],
  ['safe\rlie', 'safe⟨U+000D⟩lie'],
  ['a\u{E0041}', 'a⟨U+E0041⟩'],
  ['\u3164', '⟨U+3164⟩'],
  ['😀\uFE0F\uFE01', '😀\uFE0F⟨U+FE01⟩'],
  ['ی\u200C\u200C', 'ی\u200C⟨U+200C⟩'],
])('reveals %j', (text, revealed) => {
  expect(revealInvisible(text)).toBe(revealed);
});

test.each([
  'one\ttwo\r\nthree\n',
  '👩🏽\u200D🌾 ❤\uFE0F\u200D🔥 1\uFE0F\u20E3',
  '🏴\u{E0067}\u{E0062}\u{E0073}\u{E0063}\u{E0074}\u{E007F}',
  'می\u200Cخواهم',
  'क्\u200Dष',
  '葛\u{E0100}',
])('leaves %j alone', (text) => {
  expect(revealInvisible(text)).toBe(text);
});

test('no escape or direction override survives, and a second pass changes nothing', async () => {
  const piece = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 2 }),
    fc.constantFrom('\u001B', '\u202E', '\u200D', '👩', '\r'),
  );
  const property = fc.property(fc.array(piece), (pieces) => {
    const revealed = revealInvisible(pieces.join(''));
    expect([...revealed].filter((character) => '\u001B\u202E'.includes(character))).toEqual([]);
    expect(revealInvisible(revealed)).toBe(revealed);
  });
  await fc.assert(property, { seed: 7, numRuns: 500 });
});
