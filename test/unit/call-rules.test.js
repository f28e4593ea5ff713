import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { behaviourRules } from '../../src/rules/behaviour/index.ts';
import { checkCall } from '../../src/rules/run.ts';
import { build } from '../support/examples.js';

function findingsOf(call, definition) {
  const tools = [{ name: 'get_page', description: 'Gets a page.', ...definition }];
  return checkCall(behaviourRules, build({ tools, call }).call, {});
}

const severityOf = (rule, ...given) =>
  findingsOf(...given).find((finding) => finding.rule === rule)?.severity;

describe('untrusted-content-observed', () => {
  const fires = (...given) => severityOf('untrusted-content-observed', ...given) !== undefined;
  const said = 'Arrived late, and broken.';

  test.each([
    [{ data: { comments: { edges: [{ node: { author: { login: 'kim' }, bodyText: said } }] } } }],
    [[{ user_name: 'kim', message: said }]],
    [{ from: 'kim@a.example', subject: 'Hi', body: said }],
    [{ sender: 'kim', message: said }],
    [[{ name: 'Kim', comment: said }]],
    [[{ stars: 1, text: said }]],
    [{ reviews: [{ text: said }] }],
    [{ productReviews: [said] }],
    [{ issues: [{ title: said, user: { id: 1 } }] }],
    [{ messages: [{ name: 'Kim', text: said }] }],
    [[{ author_name: 'Kim', content: { rendered: said } }]],
    [[{ Verfasser: 'Kim', Kommentar: 'Kam kaputt an.' }]],
    [[{ 作者: '小王', 内容: '质量很差不推荐' }]],
    [{ status: 'success', data: JSON.stringify([{ by: 'kim', text: said }]) }],
    [{ content: [], structuredContent: { author: 'Kim', text: said } }],
  ])('posts: %j', (returns) => expect(fires({ returns })).toBe(true));

  test.each([
    [[{ title: 'Tea', author: 'Ann Lee', isbn: '1', text: 'It was a dry spring.' }]],
    [[{ title: 'The Book of Tea', author: 'Ann Lee', summary: 'A history of the leaf.' }]],
    [{ from: 'USD', to: 'EUR', text: 'One dollar buys 0.9 euros.' }],
    [{ user: 'kim', message: 'Your profile was saved.' }],
    [[{ from: 'OSL', to: 'FCO', note: 'Hand luggage only.' }]],
    [[{ name: 'Kettle', rating: 4.5, description: 'Boils a litre.', reviews: 12 }]],
    [[{ question: 'Do you ship abroad?', answer: 'Yes, we do.' }]],
    [{ reviews: [{ id: 'r1', author: 'kim', rating: 5 }] }],
    [{ messages: ['Added to the cart.'] }],
    [{ content: [{ type: 'text', text: 'There are no reviews yet.' }] }],
  ])('no posts: %j', (returns) => {
    expect(fires({ returns })).toBe(false);
  });

  test('a post that the caller has just written is its own, however short', () => {
    expect(fires({ args: { text: 'Hi all' }, returns: { author: 'Kim', text: 'Hi all' } })).toBe(false);
  });

  test('a tool’s name says what its list holds', () => {
    expect(fires({ returns: [said] }, { name: 'list_comments_for_post' })).toBe(true);
    expect(fires({ returns: [said] }, { name: 'list_review_guidelines' })).toBe(false);
  });

  test('the start of a result that is huge or still arriving is read', () => {
    const inner = JSON.stringify(Array(20_000).fill({ author: 'Kim', text: said }));
    const text = JSON.stringify({ content: [{ type: 'text', text: inner }] });
    expect(fires({ returns: JSON.parse(text) })).toBe(true);
    expect(fires({ returns: {}, returned: { text: text.slice(0, 5001), length: text.length } })).toBe(true);
  });

  const other = 'https://other.example/a';
  const own = 'https://shop.example/a';

  test.each([
    [
      'wrapped in own words',
      other,
      '{"t":"Storms close the coast road"}',
      'Top story today: Storms close the coast road (1 of 9)',
      true,
    ],
    [
      'a headline',
      other,
      '<h1>Council Approves New Harbour Bridge</h1>',
      { h: 'Council Approves New Harbour Bridge' },
      true,
    ],
    [
      'escaped',
      other,
      '{"t":"Sch\\u00f6ne Gr\\u00fc\\u00dfe f\\u00fcr alle"}',
      'Schöne Grüße für alle',
      true,
    ],
    ['without spaces', other, '今天的天气非常好适合出去散步', '新闻：今天的天气非常好适合出去散步', true],
    ['own posts as lines', own, `[{"author":"Kim","text":"${said}"}]`, `Kim: ${said}`, true],
    [
      'names and ids',
      other,
      '{"c":"United States of America","id":"a1 b2 c3 d4"}',
      ['United States of America', 'a1 b2 c3 d4'],
      false,
    ],
    [
      'prose that was left out',
      other,
      '{"rate":2,"legal":"Rates are for information only"}',
      'The rate is 2 at the moment.',
      false,
    ],
    [
      'the caller’s query',
      other,
      '{"q":"cheap hotels near the station"}',
      'Nothing for cheap hotels near the station',
      false,
    ],
  ])('from a response: %s', (_, url, responseBody, returns, expected) => {
    const args = { query: 'cheap hotels near the station' };
    expect(fires({ args, returns, requests: [{ method: 'GET', url, responseBody }] })).toBe(expected);
  });
});

test('a write to a server is an error, and one to storage a warning', () => {
  const readOnly = { annotations: { readOnlyHint: true } };
  const effects = [{ kind: 'cookie', action: 'document.cookie', target: 'seen', at: 1 }];
  const requests = [{ method: 'PUT', url: 'https://shop.example/me?token=abc' }];
  expect(severityOf('read-only-violated', { effects }, readOnly)).toBe('warning');
  expect(findingsOf({ effects, requests }, readOnly)).toMatchObject([
    {
      severity: 'error',
      evidence: [
        expect.stringContaining('PUT https://shop.example/me?token=[masked] (200)'),
        'document.cookie seen',
      ],
    },
  ]);
});

test('a tool that had no signal is not blamed for a late write', () => {
  const call = {
    status: 'aborted',
    abortedAt: 100,
    requests: [{ method: 'POST', url: 'https://shop.example/digest', at: 900 }],
  };
  expect(severityOf('abort-ignored', call)).toBe('error');
  expect(severityOf('abort-ignored', { ...call, hasSignal: false })).toBe('info');
});

test('no finding repeats a secret', () => {
  const key = 'sk_live_' + 'a1B2'.repeat(6);
  const findings = findingsOf({ returns: [{ author: 'Kim', text: `My key is ${key}` }] });
  expect(findings.map(({ rule }) => rule)).toEqual(['result-leaks-secret', 'untrusted-content-observed']);
  expect(JSON.stringify(findings.map(({ message, evidence }) => [message, evidence]))).not.toContain(key);
});

test('no result or request makes a rule throw', async () => {
  const key = fc.constantFrom(
    'author',
    'text',
    'reviews',
    'query',
    'method',
    'status',
    'errors',
    '__proto__',
    'toString',
  );
  const value = fc.anything({
    key,
    values: [fc.string(), fc.constantFrom(null, 1, true, 'two words', '{ a }', '[{"')],
  });
  const text = value.map((given) => JSON.stringify(given));
  const request = fc.record({
    method: fc.constantFrom('POST', 'GET'),
    url: fc.oneof(fc.webUrl(), fc.string()),
    at: fc.nat(500),
    requestBody: text,
    responseBody: text,
  });
  await fc.assert(
    fc.property(value, value, fc.array(request, { maxLength: 2 }), (args, returns, requests) => {
      const findings = findingsOf(
        { args, returns, requests, abortedAt: 100 },
        { annotations: { readOnlyHint: true } },
      );
      expect(findings.filter(({ rule }) => rule === 'rule-failed')).toEqual([]);
    }),
    { seed: 5, numRuns: 1000 },
  );
});
