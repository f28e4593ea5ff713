import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readJson } from '../../src/files/read-json.ts';
import { readRecording } from '../../src/files/read-recording.ts';
import { writeRecording } from '../../src/files/write-recording.ts';
import { Inspector } from '../../src/inspector/inspector.ts';
import { isComplete, payloadOf } from '../../src/model/call.ts';
import { Checker } from '../../src/rules/checker.ts';
import { RULES } from '../../src/rules/index.ts';
import { validate } from '../support/examples.js';

const SAMPLE = readFileSync(new URL('../samples/recording-v1.json', import.meta.url), 'utf8');
const write = (recording, findingsOf = () => []) =>
  [...writeRecording(recording.snapshot(), findingsOf)].join('');
const reopen = (text) => readRecording(readJson(text));

function openPage(inspector, url = 'https://shop.example/') {
  const { receive } = inspector.connect({
    slot: 'top',
    url,
    origin: new URL(url).origin,
    isTop: true,
    send() {},
  });
  return (...events) => receive(JSON.stringify(events.map((event) => ({ at: 1, ...event }))));
}

const added = (id, declaration) => ({
  type: 'tool-added',
  id,
  kind: 'script',
  declaration: { name: id, description: '', ...declaration },
});
const started = (id, toolId, args) => ({
  type: 'call-started',
  id,
  toolId,
  caller: 'agent',
  args: payloadOf(args),
  hasSignal: true,
});
const ended = (id, text) => ({ type: 'call-ended', id, returned: payloadOf(text), returnedType: 'string' });

test('version 1 opens whole, with the findings that rested on bodies and secrets', async () => {
  const recording = reopen(SAMPLE);
  const checker = new Checker(recording, { rules: RULES, validate });
  await checker.settled();
  expect(recording.tools.list.map(({ definition }) => definition.name)).toEqual([
    'get_price',
    'get_news',
    'log_in',
    'list_comments',
  ]);
  expect(recording.calls.list.map((call) => checker.ofCall(call).map(({ rule }) => rule))).toEqual([
    ['read-only-violated'],
    ['untrusted-content-observed'],
    ['result-leaks-secret'],
  ]);
  expect(JSON.parse(write(recording, (call) => checker.ofCall(call)))).toEqual(JSON.parse(SAMPLE));
});

test('calls keep their tools and frames after those are gone, and none is left running', () => {
  const inspector = new Inspector();
  openPage(inspector)(added('old'), started('1', 'old', '{}'), ended('1', 'Done'));
  openPage(inspector, 'https://shop.example/cart')(added('new'), started('2', 'new', '{}'));
  const { frames, tools, calls } = reopen(write(inspector.recording)).snapshot();
  expect([frames.length, tools.length]).toEqual([1, 1]);
  expect(calls.map(({ tool, status }) => `${tool.frame.url} ${status}`)).toEqual([
    'https://shop.example/ ok',
    'https://shop.example/cart error',
  ]);
  expect(calls[1].tool).toBe(tools[0]);
  expect(inspector.recording.calls.list[1].status).toBe('running');
});

test('secrets are masked wherever they stand, and payloads stay whole', () => {
  const inspector = new Inspector();
  openPage(inspector, 'https://shop.example/?access_token=SECRET1')(
    added('log_in', { description: 'Use password: SECRET22 to try it.' }),
    started('1', 'log_in', '{"password":"SECRET333-longer-than-its-mask"}'),
    ended('1', 'Wrong: SECRET333-longer-than-its-mask'),
    started('2', 'log_in', '{"password":"inspector"}'),
  );
  const request = {
    kind: 'request',
    id: 'SECRET4',
    at: 1,
    method: 'POST',
    status: 200,
    resourceType: 'fetch',
  };
  inspector.noteRequest('1', {
    ...request,
    url: 'https://shop.example/?api_key=SECRET5',
    requestBody: 'SECRET6',
    responseBody: 'SECRET7',
  });
  const text = write(inspector.recording);
  expect(text).not.toContain('SECRET');
  const [{ args, returned }] = reopen(text).calls.list;
  expect([args, returned].map(isComplete)).toEqual([true, true]);
});

test('any schema and result comes back as it was', async () => {
  const keys = fc.constantFrom('__proto__', 'constructor', 'text', 'args', 'a');
  const schemas = fc
    .array(fc.tuple(keys, fc.jsonValue()))
    .map((entries) => JSON.stringify(Object.fromEntries(entries)));
  const property = fc.property(schemas, fc.string({ unit: 'binary' }), (inputSchema, result) => {
    const inspector = new Inspector();
    openPage(inspector)(
      added('tool', { inputSchema }),
      started('1', 'tool', inputSchema),
      ended('1', result),
    );
    const [{ tool, args, returned }] = reopen(write(inspector.recording)).calls.list;
    expect([JSON.stringify(tool.definition.inputSchema), args.text, returned.text]).toEqual([
      inputSchema,
      inputSchema,
      result,
    ]);
  });
  await fc.assert(property, { seed: 1 });
});

test.each([
  ['"version":1', '"version":2', /format version 2.*Update/],
  ['webmcp-inspector-recording', 'har', /Not a webmcp-inspector-recording file: its "format" is "har"/],
  ['"tool":1,', '"tool":9,', /^calls\.1\.tool points to entry 9/],
  ['"status":"ok",', '', /^calls\.0\.status is missing/],
  ['"isTop":true', '"isTop":1', /^frames\.0\.isTop: .*boolean/],
])('with %s changed to %s it is refused', (from, to, message) => {
  expect(() => reopen(SAMPLE.replace(from, to))).toThrow(message);
});

test('what arrives while a file is being written is not half in it', () => {
  const inspector = new Inspector();
  const send = openPage(inspector);
  send(added('first'), started('one', 'first', '{}'), ended('one', 'done'));
  const expected = write(inspector.recording);
  let text = '';
  for (const piece of writeRecording(inspector.recording.snapshot(), () => [])) {
    text += piece;
    const id = `${text.length}`;
    send(added(id), started(id, id, '{}'), ended(id, 'later'));
  }
  expect(text).toBe(expected);
});
