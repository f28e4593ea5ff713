import { expect, test } from 'vitest';
import { Inspector } from '../../src/inspector/inspector.ts';
import { addressOf } from '../../src/scenarios/find-tool.ts';
import { pick, place } from '../../src/scenarios/paths.ts';
import { runScenario } from '../../src/scenarios/run.ts';

const ORIGIN = 'https://shop.test';

/** A document whose tools answer with what their functions return. `undefined` is no answer. */
function open(inspector, tools, path = '/') {
  const emit = (event) => connection.receive(JSON.stringify([{ at: 1, ...event }]));
  const received = [];
  const answer = ({ id, name, args }) => {
    received.push(args);
    const value = tools[name](JSON.parse(args), (event) => emit({ id, ...event }));
    if (value === undefined) return;
    const text = typeof value === 'string' ? value : JSON.stringify(value);
    const returnedType = typeof value === 'string' ? 'string' : 'json';
    emit({ type: 'call-ended', id, returned: { text, length: text.length }, returnedType });
  };
  const isTop = path === '/';
  const send = (command) => command.type === 'run' && setTimeout(answer, 0, command);
  const connection = inspector.connect({ slot: path, url: ORIGIN + path, origin: ORIGIN, isTop, send });
  for (const name of Object.keys(tools)) {
    emit({ type: 'tool-added', id: name, kind: 'script', declaration: { name, description: '' } });
  }
  return received;
}

function run(inspector, steps, options) {
  const whole = steps.map((step) => ({ args: {}, expect: 'succeeds', ...step }));
  return runScenario(inspector, { name: 'test', steps: whole }, { waitMs: 200, ...options });
}

function pageWith(tools) {
  const inspector = new Inspector();
  return { inspector, received: open(inspector, tools) };
}

const statuses = ({ steps }) => steps.map(({ status }) => status);
const FOUND = { status: 'success', data: { items: [{ id: 7 }, { id: 9 }] } };

test('a later step takes values from an earlier, unwrapped result', async () => {
  const { inspector, received } = pageWith({ search: () => FOUND, show: () => 'ok' });
  const seen = [];
  const steps = [
    { tool: 'search', checks: [{ path: '/items/length', equals: 2 }] },
    { tool: 'show', args: { a: 0 }, references: [{ argument: '/ids', step: 1, path: '/items/*/id' }] },
  ];
  const outcome = await run(inspector, steps, { onProgress: (all, at) => seen.push(all[at].status) });
  expect(outcome.status).toBe('passed');
  expect(received[1]).toBe('{"a":0,"ids":[7,9]}');
  expect(seen).toEqual(['waiting', 'running', 'passed', 'waiting', 'running', 'passed']);
});

test.each([
  [{ tool: 'refuse' }, 'The call failed: No.'],
  [{ tool: 'search', expect: 'fails' }, 'The call succeeded, but was expected to fail.'],
  [
    { tool: 'search', checks: [{ path: '/items/0/id', equals: '7' }] },
    'Expected "7" at /items/0/id, but got 7.',
  ],
  [{ tool: 'search', checks: [{ path: '/constructor' }] }, 'The result has no value at /constructor.'],
  [
    { tool: 'long', checks: [{ path: '/id' }] },
    'The result has a number at /id that is too long to be read exactly.',
  ],
  [{ tool: 'absent' }, 'No tool "absent" appeared in the page within 0.2 s.'],
  [{ tool: 'hang', expect: 'fails' }, 'The call did not end within 0.2 s.'],
])('a run stops at the first failure (%#)', async (step, message) => {
  const { inspector } = pageWith({
    search: () => FOUND,
    refuse: () => ({ error: 'No.' }),
    long: () => '{"id":9007199254740993}',
    hang: () => undefined,
  });
  const outcome = await run(inspector, [step, { tool: 'search' }], { timeoutMs: 200 });
  expect(statuses(outcome)).toEqual(['failed', 'skipped']);
  expect(outcome.steps[0].message).toBe(message);
});

test('after a navigation, a step goes to the new document, though the old one has the tool too', async () => {
  let arrived;
  const go = (_, emit) => {
    emit({ type: 'call-effect', effect: { kind: 'navigation', action: 'push', target: '/', at: 1 } });
    setTimeout(() => (arrived = open(inspector, { look: () => 'new' })), 30);
    return 'going';
  };
  const { inspector } = pageWith({ go, look: () => 'old' });
  const steps = [{ tool: 'go' }, { tool: 'look', checks: [{ path: '', equals: 'new' }] }];
  expect((await run(inspector, steps, { waitMs: 5000 })).status).toBe('passed');
  expect(arrived).toHaveLength(1);
});

test('a namesake in a frame gets no arguments unless the step names that frame', async () => {
  const { inspector } = pageWith({});
  const first = open(inspector, { pay: () => 'ok' }, '/widget?n=1');
  const { recording } = inspector;
  expect((await run(inspector, [{ tool: 'pay' }])).steps[0].message).toMatch(/in the frame \/widget\.$/);
  const second = open(inspector, { pay: () => 'ok' }, '/widget?n=2');
  expect((await run(inspector, [{ tool: 'pay', frame: '/widget' }])).steps[0].message).toMatch(
    /more than one/,
  );
  await run(inspector, [{ tool: 'pay', frame: addressOf(recording.frames[2], recording.frames) }]);
  expect([first, second]).toEqual([[], ['{}']]);
});

test.each(['hang', 'absent'])('an abort ends a run at once (%s)', async (tool) => {
  const { inspector } = pageWith({ hang: () => undefined });
  const outcome = await run(inspector, [{ tool }, { tool }], {
    signal: AbortSignal.timeout(20),
    waitMs: 1e6,
  });
  expect(statuses(outcome)).toEqual(['aborted', 'skipped']);
  expect(inspector.recording.calls.running.size).toBe(0);
});

test('a refused tool is not run', async () => {
  const { inspector, received } = pageWith({ pay: () => 'ok' });
  expect((await run(inspector, [{ tool: 'pay' }], { mayRun: async () => false })).status).toBe('aborted');
  expect(received).toEqual([]);
});

test('paths treat every key as ordinary, and placing copies', () => {
  const args = Object.freeze({ list: Object.freeze([1]) });
  expect(JSON.stringify(place(args, '/__proto__/a', 1))).toBe('{"list":[1],"__proto__":{"a":1}}');
  expect(place(args, '/list/1', 2)).toEqual({ list: [1, 2] });
  expect(place({}, '/ids/0', 2)).toEqual({ ids: [2] });
  expect(() => place(args, '/list/5', 2)).toThrow('no place for "5"');
  expect(pick({ '*': { 'a/b': null } }, '/*/a~1b')).toBe(null);
  expect(pick([{ a: 1 }, {}], '/*/a')).toBe(undefined);
});
