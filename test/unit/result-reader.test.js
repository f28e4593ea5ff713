import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ResultReader } from '../../src/results/reader.ts';
import { envelopeError, unwrapResult } from '../../src/results/unwrap.ts';
import { valueAt } from '../../src/model/json.ts';

const sourceOf = (text, more) => ({ text, isJson: true, isCut: false, unwraps: false, ...more });
function readerOf(text, more) {
  const reader = new ResultReader();
  reader.open(sourceOf(text, more));
  return reader;
}
const lines = ({ rows }) => rows.map(({ level, label, text }) => `${level} ${label ?? '-'} ${text}`);
const json = fc.jsonValue().map((value) => JSON.stringify(value));

test('a small result is unfolded whole, and a row folds', () => {
  const reader = readerOf('{"a":{"b":[1,null]},"__proto__":"x","":{}}');
  const view = reader.show('');
  expect(lines(view)).toEqual([
    '1 a {b: Array(2)}',
    '2 b (2) [1, null]',
    '3 0 1',
    '3 1 null',
    '1 __proto__ "x"',
    '1 "" {}',
  ]);
  expect(reader.toggle(view.rows[0].id).rows).toHaveLength(3);
});

test('every row copies the value that its path leads to', async () => {
  const copies = fc.property(json, (text) => {
    const reader = readerOf(text);
    for (const { id } of reader.show('').rows) {
      const value = valueAt(JSON.parse(text), reader.pathOf(id));
      expect(reader.textOf(id)).toBe(typeof value === 'string' ? value : JSON.stringify(value, null, 2));
    }
  });
  await fc.assert(copies, { seed: 1 });
});

test('a value differs from another exactly when they are not equal', async () => {
  const compares = fc.property(json, json, (a, b) => {
    expect(readerOf(a).compareWith(sourceOf(a)).count).toBe(0);
    const { count } = readerOf(a).compareWith(sourceOf(b));
    if (count === 0) expect(JSON.parse(a)).toEqual(JSON.parse(b));
  });
  await fc.assert(compares, { seed: 1 });
});

test('a comparison names what was added, removed and changed', () => {
  const long = 'a'.repeat(500);
  const reader = readerOf(`{"n":2,"list":[1,2],"text":"${long}y"}`);
  expect(
    reader.compareWith(sourceOf(`{"gone":null,"list":[1],"n":"2","text":"${long}x"}`)).differences,
  ).toEqual([
    { path: '/n', before: '"2"', after: '2' },
    { path: '/list/1', after: '2' },
    { path: '/text', before: `"…${'a'.repeat(30)}x"`, after: `"…${'a'.repeat(30)}y"` },
    { path: '/gone', before: 'null' },
  ]);
});

test('results that differ only in their envelope still differ', () => {
  const inEnvelope = (page) => JSON.stringify({ status: 'success', data: [1], page });
  const { differences } = readerOf(inEnvelope(2), { unwraps: true }).compareWith(
    sourceOf(inEnvelope(1), { unwraps: true }),
  );
  expect(differences).toEqual([{ path: '/page', before: '1', after: '2' }]);
});

test('long lists and strings come in ranges that leave nothing out', () => {
  const unfoldAll = (reader) => {
    let { rows } = reader.show('');
    expect(rows.length).toBeLessThanOrEqual(160);
    for (let folded; (folded = rows.find((row) => row.isOpen === false));)
      ({ rows } = reader.toggle(folded.id));
    return rows.filter(({ kind }) => kind !== 'range').map(({ text }) => text);
  };
  const numbers = Array.from({ length: 10_050 }, (_, index) => index);
  expect(unfoldAll(readerOf(JSON.stringify(numbers)))).toEqual(numbers.map(String));
  const text = `a${'😀'.repeat(20_000)}`;
  const pieces = unfoldAll(readerOf(text, { isJson: false }));
  expect(pieces.join('')).toBe(text);
  expect(pieces.every((piece) => piece.isWellFormed())).toBe(true);
});

test('a search finds keys and values in any case, as plain text', () => {
  const reader = readerOf(JSON.stringify({ 'a.B': [1], axb: 'no', list: [`${'-'.repeat(40_000)}A.b`] }));
  const view = reader.show('a.b');
  expect(lines(view)).toEqual(['1 /a.B [1]', `1 /list/0 "…${'-'.repeat(40)}A.b"`]);
  expect(readerOf(JSON.stringify(Array(500).fill(7))).show('7').matches).toEqual({ shown: 100, count: 500 });
});

test('any depth can be shown, searched and compared', () => {
  const nested = (leaf) => '['.repeat(100_000) + leaf + ']'.repeat(100_000);
  const reader = readerOf(nested('7'));
  expect(reader.show('').rows).toHaveLength(160);
  expect(lines(reader.show('7'))).toEqual([`1 …${'/0'.repeat(8)} 7`]);
  expect(reader.compareWith(sourceOf(nested('8'))).count).toBe(1);
});

test('a result that was cut off shows what is whole', () => {
  const view = readerOf('{"a":1,"b":[2,3,{"c', { isCut: true, unwraps: true }).show('');
  expect(lines(view)).toContain('2 1 3');
});

const load = Array(20_000).fill({ level: 'error', error: 'x', success: false, text: 'a, "b"' });
const inContent = (value, more) => ({
  content: [{ type: 'text', text: JSON.stringify(value, null, 1) }],
  ...more,
});
test.each([
  [{ status: 'success', data: load, error: null }, undefined],
  [{ items: load }, undefined],
  [load, undefined],
  [inContent({ items: load }), undefined],
  [{ error: 'Margin', data: load }, undefined],
  [{ success: false, error: 'No.', data: load }, 'No.'],
  [{ data: load, status: 'error', error: { message: 'No.', isRetryable: true } }, 'No.'],
  [inContent({ data: load, success: false, error: 'No.' }), 'No.'],
  [{ content: [{ type: 'text', text: 'No.' }], structuredContent: { load }, isError: true }, 'No.'],
])('a long result is judged by its edges as it would be whole (%#)', (value, message) => {
  const text = JSON.stringify(value);
  expect(envelopeError(text, true)?.message).toBe(message);
  expect(envelopeError(text, false)).toEqual(unwrapResult(text, false).error);
});
