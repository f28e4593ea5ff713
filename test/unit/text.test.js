import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { jsLiteral } from '../../src/text/literal.ts';
import { findSecrets, maskSecrets } from '../../src/text/secrets.ts';
import { isOtherSite } from '../../src/text/site.ts';

const RUNS = { seed: 7, numRuns: 1000 };
const textOf = (pieces) =>
  fc.array(fc.constantFrom(...pieces), { maxLength: 8 }).map((parts) => parts.join(''));
const valueOf = (text, key = text) =>
  fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      text,
      fc.integer(),
      fc.constantFrom(true, null, -1.5e-9),
      fc.array(tie('value'), { maxLength: 3 }),
      fc.array(fc.tuple(key, tie('value')), { maxLength: 3 }).map(Object.fromEntries),
    ),
  })).value;

describe('jsLiteral', () => {
  const hostile = [
    '*',
    '/',
    '`',
    '$',
    '{',
    '<',
    '/script>',
    '!--',
    "'",
    '"',
    '\\',
    '\n',
    '\u2028',
    '\u202e',
    '\ud800',
    '\u{e0041}',
    '__proto__',
    'é',
  ];

  test('evaluates to its value, and cannot end what surrounds it', async () => {
    await fc.assert(
      fc.property(valueOf(textOf(hostile)), (value) => {
        const literal = jsLiteral(value);
        expect(JSON.stringify(new Function(`return ${literal}`)())).toBe(JSON.stringify(value));
        expect(literal).not.toMatch(/\*\/|`|\$\{|<\/|<!--|[\u2028\u202e\u{e0041}]/u);
      }),
      RUNS,
    );
  });

  test('reads as people write it', () => {
    expect(jsLiteral({ size: 'groß', 'a-b': [1, null], none: {} })).toBe(
      "{ size: 'groß', 'a-b': [1, null], none: {} }",
    );
    expect(jsLiteral({ a: 'x'.repeat(80) })).toBe(`{\n  a: '${'x'.repeat(80)}',\n}`);
  });
});

test.each([
  ['https://api.shop.example/x', 'https://shop.example', false],
  ['http://localhost:1/', 'http://localhost:2', false],
  ['http://127.0.0.1:1/', 'http://localhost:1', true],
  ['http://10.0.0.1/', 'http://127.0.0.1', true],
  ['https://a.co.uk/', 'https://b.co.uk', true],
  ['https://a.github.io/', 'https://b.github.io', true],
  ['data:text/plain,x', 'https://shop.example', false],
  ['blob:https://shop.example/1', 'https://shop.example', false],
  ['https://shop.example/', 'null', true],
  ['not a URL', 'https://shop.example', false],
])('%s seen from %s is another site: %s', (url, origin, expected) => {
  expect(isOtherSite(url, origin)).toBe(expected);
});

describe('secrets', () => {
  // Joined here, so that no scanner takes this file for a leak.
  const github = 'ghp_' + 'a1B2'.repeat(9);
  const jwt = ['eyJhbGciOiJIUzI1NiJ9', 'eyJzdWIiOiIxIn0', 'c2lnbmF0dXJl'].join('.');
  const privateKey = [
    '-----BEGIN RSA PRIVATE',
    'KEY-----\nMIIEow+/\nIBAAK==\n-----END RSA PRIVATE',
    'KEY-----',
  ].join(' ');

  test.each([
    [`Use ${github}.`, 'Use [masked].'],
    [JSON.stringify(`line\n${jwt}`), '"line\\n[masked]"'],
    [JSON.stringify({ pem: privateKey }), '{"pem":"[masked]"}'],
    ['{"password": "a\\"b", "user": "kim"}', '{"password": "[masked]", "user": "kim"}'],
    ['{"pin":1234,"apiKeys":["a", "b"]}', '{"pin":"[masked]","apiKeys":["[masked]", "[masked]"]}'],
    [JSON.stringify('{"client_secret":"x"}'), JSON.stringify('{"client_secret":"[masked]"}')],
    [
      'https://kim:pw@a.example/?access_token=x1&code=DE',
      'https://kim:[masked]@a.example/?access_token=[masked]&code=DE',
    ],
    ['Your API key is 4f9a2c1b, and Password: hunter22', 'Your API key is [masked], and Password: [masked]'],
    ['user=kim&password=x', 'user=kim&password=[masked]'],
  ])('masks %s', (text, masked) => expect(maskSecrets(text)).toBe(masked));

  test.each([
    '{"nextPageToken":"abc","max_tokens":100,"author":"Kim","hasPassword":true}',
    '{"properties":{"password":{"type":"string"}}}',
    'The password is required.',
    'task-0123456789abcdefghijklmn and https://a.example:8080/@kim',
  ])('leaves %s', (text) => expect(findSecrets(text)).toEqual([]));

  test('masked JSON is JSON, also JSON in a string', async () => {
    const text = textOf([
      github,
      jwt,
      privateKey,
      privateKey.slice(0, 40),
      '"',
      '\\',
      '\n',
      'n',
      ':',
      '[',
      ',',
      '1',
      ' ',
      '"token":',
      '?token=',
      'secret: 12345',
      '://a:',
      '@',
      '\u0001',
    ]);
    const value = valueOf(text, fc.oneof(text, fc.constantFrom('password', 'token')));
    await fc.assert(
      fc.property(fc.oneof(value, value.map(JSON.stringify)), (given) => {
        expect(typeof JSON.parse(maskSecrets(JSON.stringify([given])))).toBe('object');
      }),
      { ...RUNS, numRuns: 5000 },
    );
  });
});
