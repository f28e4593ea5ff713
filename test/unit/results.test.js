import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseHead } from '../../src/results/head.ts';
import { envelopeError, unwrapResult } from '../../src/results/unwrap.ts';

const mcp = (text, more) => ({ content: [{ type: 'text', text }], ...more });

describe('unwrapResult', () => {
  test.each([
    ['plain', 'plain', []],
    ['[not JSON', '[not JSON', []],
    ['{"a":1}', { a: 1 }, ['JSON in a string']],
    [mcp('{"status":"success","data":[1]}'), [1], ['MCP content', 'JSON in a string', 'status envelope']],
    [{ success: true, result: null }, null, ['success envelope']],
    [{ content: [], structuredContent: { a: 1 } }, { a: 1 }, ['MCP content']],
    [{ content: ['a chapter'] }, { content: ['a chapter'] }, []],
  ])('%j', (result, value, wrappings) => {
    expect(unwrapResult(JSON.stringify(result), true)).toEqual({ value, wrappings, images: [] });
  });

  test('sets images apart', () => {
    const image = { mimeType: 'image/png', data: 'AA==' };
    const result = { content: [{ type: 'image', ...image }, ...mcp('A chart.').content] };
    expect(unwrapResult(JSON.stringify(result), true)).toMatchObject({ value: 'A chart.', images: [image] });
  });
});

describe('envelopeError', () => {
  const long = 'x'.repeat(50_000);

  test.each([
    ['MCP content', mcp('No.', { isError: true }), 'No.'],
    ['a mark after a long load', mcp(long, { isError: true }), long],
    ['a status', { status: 'error', error: { message: 'No.' } }, 'No.'],
    ['a success flag', { success: false, error: 'No.' }, 'No.'],
    ['an ok flag', { ok: false, error: 'No.', field: 'size' }, 'No.'],
    ['a bare error', { error: 'No.', code: 404 }, 'No.'],
    ['JSON in MCP content', mcp('{"success": false, "message": "No."}'), 'No.'],
    ['a build that failed', { id: 7, status: 'error' }, undefined],
    ['data inside a success', { status: 'success', data: { status: 'error', message: 'Old.' } }, undefined],
    ['a field of the data', { job: 7, error: 'Timed out.' }, undefined],
    ['no error', { error: null }, undefined],
  ])('%s', (_, result, message) =>
    expect(envelopeError(JSON.stringify(result), true)?.message).toBe(message),
  );

  test('says whether a retry may help', () => {
    const text = '{"status":"error","error":{"message":"Busy.","isRetryable":true}}';
    expect(envelopeError(text, false)).toEqual({ message: 'Busy.', retryable: true });
  });
});

describe('parseHead', () => {
  test.each([
    ['[{"a":"whole"},{"a":"cut of', [{ a: 'whole' }, { a: 'cut of' }]],
    ['{"a":1,"b', { a: 1 }],
    ['{"a":1,"b":tr', { a: 1 }],
    ['["x\\u00', ['x']],
  ])('%s', (text, value) => expect(parseHead(text)).toEqual(value));

  test('reads JSON that is cut off anywhere, and whole JSON as it is', async () => {
    await fc.assert(
      fc.property(fc.jsonValue({ stringUnit: 'binary-ascii' }), fc.nat(), fc.nat(2), (value, cut, indent) => {
        const text = JSON.stringify([value], null, indent);
        expect(parseHead(text)).toEqual(JSON.parse(text));
        expect(parseHead(text.slice(0, 1 + (cut % text.length)))).toBeInstanceOf(Array);
      }),
      { seed: 3, numRuns: 2000 },
    );
  });
});
