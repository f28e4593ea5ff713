import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { callIdOfStack } from '../../src/inspector/call-of-stack.ts';
import { Inspector } from '../../src/inspector/inspector.ts';
import { readBatch } from '../../src/protocol/events.ts';
import { LIMITS } from '../../src/protocol/limits.ts';
import { Checker } from '../../src/rules/checker.ts';
import { RULES } from '../../src/rules/index.ts';
import { validate } from '../support/examples.js';

const SEEDED = { seed: 20270104, numRuns: 200 };
const payload = (text, length = text.length) => ({ text, length });
const added = (id, declaration) => ({
  type: 'tool-added',
  id,
  at: 1,
  kind: 'script',
  declaration: { name: `tool_${id}`, description: 'A tool.', ...declaration },
});
const started = (id, toolId = '1') => ({
  type: 'call-started',
  id,
  at: 2,
  toolId,
  caller: 'agent',
  args: payload('{}'),
  hasSignal: true,
});
const ended = (id, returned = payload('done'), returnedType = 'string') => ({
  type: 'call-ended',
  id,
  at: 3,
  returned,
  returnedType,
});

function connect(inspector, slot = '0') {
  const sent = [];
  const link = {
    slot,
    url: `https://${slot}.example/`,
    origin: `https://${slot}.example`,
    isTop: slot === '0',
  };
  const { receive, close } = inspector.connect({ ...link, send: (command) => sent.push(command) });
  return {
    sent,
    close,
    emit: (...events) => receive(JSON.stringify(events)),
    emitAll: (events) => receive(JSON.stringify(events)),
  };
}

const anId = fc.constantFrom('1', '2', '3');
const wellFormed = fc.oneof(
  fc
    .tuple(anId, fc.json(), fc.json(), fc.string())
    .map(([id, inputSchema, annotations, description]) =>
      added(id, { inputSchema, annotations, description }),
    ),
  fc.tuple(anId, anId).map(([id, toolId]) => started(id, toolId)),
  fc.tuple(anId, fc.json(), fc.nat(40)).map(([id, text, length]) => ended(id, payload(text, length), 'json')),
  fc.record({
    type: fc.constantFrom('tool-removed', 'call-aborted', 'call-waiting', 'call-answered'),
    id: anId,
    at: fc.nat(),
  }),
  fc.record({
    type: fc.constant('call-text'),
    id: anId,
    part: fc.constantFrom('args', 'returned'),
    text: fc.string(),
  }),
  anId.map((id) => ({
    type: 'call-effect',
    id,
    effect: { kind: 'storage', action: 'setItem', target: 'key', at: 2 },
  })),
);
const garbled = fc.tuple(wellFormed, fc.nat(), fc.jsonValue()).map(([event, index, value]) => {
  const keys = Object.keys(event);
  return { ...event, [keys[index % keys.length]]: value };
});

describe('whatever a page sends', () => {
  test('the reader accounts for every item and never throws', async () => {
    await fc.assert(
      fc.property(fc.array(fc.oneof(wellFormed, garbled, fc.jsonValue())), fc.anything(), (items, other) => {
        const { events, unreadable } = readBatch(JSON.stringify(items));
        expect(events.length + unreadable).toBe(items.length);
        expect(readBatch(other).events).toEqual([]);
      }),
      SEEDED,
    );
  });

  test("it touches no other frame's tools or calls, starts no run, and leaves nothing running", async () => {
    await fc.assert(
      fc.property(fc.array(fc.oneof(wellFormed, garbled), { maxLength: 40, size: 'max' }), (events) => {
        const inspector = new Inspector();
        const [honest, hostile] = [connect(inspector), connect(inspector, '7')];
        honest.emit(added('1'), started('1'));
        const before = structuredClone(inspector.recording.calls.list[0]);
        hostile.emitAll(events);
        hostile.close();
        expect(inspector.recording.tools.list).toEqual([before.tool]);
        expect([...inspector.recording.calls.running]).toEqual([before]);
        expect([...honest.sent, ...hostile.sent]).toEqual([{ type: 'attach' }, { type: 'attach' }]);
      }),
      SEEDED,
    );
  });

  test('checking change by change finds what checking at the end finds', async () => {
    const summary = (checker) =>
      checker
        .all()
        .map(({ rule, tool }) => `${rule} ${tool?.definition.name}`)
        .sort();
    const options = { rules: RULES, validate, schedule: (slice) => setImmediate(slice) };
    await fc.assert(
      fc.property(fc.array(wellFormed, { maxLength: 20, size: 'max' }), async (events) => {
        const inspector = new Inspector();
        const page = connect(inspector);
        const following = new Checker(inspector.recording, options);
        for (const event of events) {
          page.emit(event);
          await following.settled();
        }
        const fresh = new Checker(inspector.recording, options);
        await fresh.settled();
        expect(summary(following)).toEqual(summary(fresh));
        expect(summary(fresh).join()).not.toContain('rule-failed');
      }),
      { ...SEEDED, numRuns: 60 },
    );
  });
});

describe('limits', () => {
  test('tools past the limit are counted, not listed', () => {
    const inspector = new Inspector();
    connect(inspector).emitAll(
      Array.from({ length: LIMITS.toolsPerPage + 3 }, (_, index) => added(`${index}`)),
    );
    expect([inspector.recording.tools.list.length, inspector.recording.dropped.tools]).toEqual([
      LIMITS.toolsPerPage,
      3,
    ]);
  });

  test('the oldest calls leave a full log, but for a run of our own, and the count stays true', () => {
    const inspector = new Inspector();
    const page = connect(inspector);
    page.emit(added('1'));
    const ours = inspector.run(inspector.recording.tools.list[0], '{}');
    page.emitAll(Array.from({ length: LIMITS.callsKept + 5 }, (_, index) => started(`${index}`)));
    const { calls, dropped } = inspector.recording;
    expect(calls.list.length).toBeLessThanOrEqual(LIMITS.callsKept);
    expect(calls.list.length + dropped.calls).toBe(LIMITS.callsKept + 6);
    expect(calls.list[0]).toBe(ours);
  });

  test('the timeline does not grow with navigations', () => {
    const inspector = new Inspector();
    for (let load = 0; load < 100; load++)
      connect(inspector).emitAll(Array.from({ length: 20 }, (_, index) => added(`${index}`)));
    const { tools, dropped } = inspector.recording;
    expect(tools.changes.length).toBe(LIMITS.earlierChangesKept + 20);
    expect(tools.changes.length + dropped.changes).toBe(2_000);
  });

  test('large results push old calls out', () => {
    const inspector = new Inspector();
    const page = connect(inspector);
    page.emit(added('1'));
    const large = payload('x'.repeat(LIMITS.payloadCharacters));
    const [frame] = inspector.recording.frames;
    for (let index = 0; index < 10; index++) {
      for (const event of [started(`${index}`), ended(`${index}`, large)])
        inspector.recording.apply(frame, event);
    }
    expect(inspector.recording.calls.list.length * LIMITS.payloadCharacters).toBeLessThanOrEqual(
      LIMITS.callCharactersKept,
    );
    expect(inspector.recording.calls.list.at(-1).id).toBe('9');
  });
});

test('an error envelope that arrives in parts is judged once it is whole', async () => {
  const inspector = new Inspector();
  const page = connect(inspector);
  const text = '{"success":false,"error":"Sold out"}';
  page.emit(added('1'), started('a'), ended('a', payload(text.slice(0, 5), text.length), 'json'));
  const whole = inspector.whenEnded(inspector.recording.calls.list[0]);
  page.emit({ type: 'call-text', id: 'a', part: 'returned', text: text.slice(5) });
  expect(await whole).toMatchObject({ status: 'error', failure: { message: 'Sold out', cause: 'envelope' } });
});

test('a request belongs to the innermost call in its stack', () => {
  const frames = (...names) => names.map((functionName) => ({ functionName }));
  const stack = {
    callFrames: frames('send'),
    parent: { callFrames: frames('webmcpCall_inner', 'webmcpCall_outer') },
  };
  expect(callIdOfStack(stack)).toBe('inner');
  expect(callIdOfStack({ callFrames: frames('poll') })).toBeUndefined();
});
