import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { formOf, inspectSchema, objectOf } from '../support/runner.js';

const lab = useBrowser();
const STRING = { type: 'string' };
const ref = (name) => ({ $ref: `#/$defs/${name}` });
const range = (length, make) => Array.from({ length }, (_, index) => make(index));

/** Forty levels that each refer twice to the next. */
const doubling = (level) => ({
  ...objectOf({ x: ref(0) }, ['x']),
  $defs: { ...range(40, (index) => level(ref(index + 1))), 40: STRING },
});
const nested = (levels) => range(levels, () => 0).reduce((inner) => objectOf({ a: inner }, ['a']), STRING);

async function expectOrdinaryToolRuns(panel) {
  expect(await panel.text()).not.toContain('could not be shown');
  await panel.select('ordinary');
  await formOf(panel).type('/word', 'still');
  expect(await panel.run()).toBe('ok');
  await expect.poll(panel.result).toContain('still');
}

test.each([
  [
    'a ring of references',
    { ...objectOf({ x: ref('a') }, ['x']), $defs: { a: ref('b'), b: { anyOf: [ref('a')] } } },
  ],
  ['a schema that requires itself', objectOf({ x: { $ref: '#' } }, ['x'])],
  [
    'references that double through properties',
    doubling((next) => objectOf({ a: next, b: next }, ['a', 'b'])),
  ],
  ['references that double through allOf', doubling((next) => ({ allOf: [next, next] }))],
  ['references that double through anyOf', doubling((next) => ({ anyOf: [next, next] }))],
  ['a schema just within the limit of depth', nested(120)],
  ['a schema hundreds deep', nested(400)],
  ['thousands of fields', objectOf(Object.fromEntries(range(20_000, (index) => [`f${index}`, STRING])))],
  [
    'huge bounds',
    objectOf({ a: { ...STRING, minLength: 1e9 }, b: { type: 'array', minItems: 1e9 } }, ['a', 'b']),
  ],
  [
    'keywords of the wrong type',
    objectOf(
      {
        a: { ...STRING, title: {}, description: [1], format: { toString: 1 }, minLength: 'x' },
        b: { enum: 5, type: [[]] },
        c: { type: 'array', items: 3, anyOf: {} },
        d: { properties: 'x', required: true },
      },
      'a',
    ),
  ],
])('%s leaves every tab usable', async (_, schema) => {
  const { panel, send } = await inspectSchema(lab, schema);
  await panel.frame.waitForSelector('.schema-form');
  expect((await formOf(panel).pointers()).length).toBeLessThanOrEqual(1_000);
  expect(await panel.text()).not.toContain('could not be shown');
  await panel.press('Probe', 'tab');
  await expect.poll(() => panel.text('.runner')).toMatch(/nothing to probe|Send \d+ call/);
  await panel.setArguments({ other: 1 });
  await panel.press('Run');
  await expect
    .poll(async () => (await panel.callCount()) > 0 || (await panel.text('.run-bar')).includes('Not sent'), {
      timeout: 20_000,
    })
    .toBe(true);
  if ((await panel.callCount()) === 0) expect(await send('Run anyway')).toEqual({ other: 1 });
  await expectOrdinaryToolRuns(panel);
});

test('a pattern that spins holds up neither typing nor the run', async () => {
  const { panel, send } = await inspectSchema(lab, objectOf({ code: { ...STRING, pattern: '^(a+)+$' } }));
  const code = `${'a'.repeat(50)}!`;
  await formOf(panel).type('/code', `!${code}`);
  await panel.keyboard.press('Home');
  await panel.keyboard.press('Delete');
  expect(await send()).toEqual({ code });
  expect(await panel.text('.runner')).toContain('sent unchecked');
  await expectOrdinaryToolRuns(panel);
});

test('a huge enum is a text box with suggestions, and a huge description comes in steps', async () => {
  const city = { enum: range(50_000, (index) => `city ${index}`), description: 'Long. '.repeat(100_000) };
  const { panel, send } = await inspectSchema(lab, objectOf({ city }, ['city']));
  await formOf(panel).type('/city', 'city 4999');
  expect(await panel.attributes('value', 'datalist option')).toHaveLength(11);
  expect((await panel.text('.runner')).length).toBeLessThan(5_000);
  expect(await send()).toEqual({ city: 'city 4999' });
  await expectOrdinaryToolRuns(panel);
});

test('__proto__ and constructor are ordinary fields', async () => {
  const schema =
    '{"type":"object","properties":{"__proto__":{"properties":{"admin":{"type":"string"}}},"constructor":{"type":"integer"}}}';
  const { panel, send, received } = await inspectSchema(lab, schema);
  await send();
  await formOf(panel).type('/__proto__/admin', 'yes');
  await formOf(panel).type('/constructor', '2');
  await send();
  expect(await received()).toEqual(['{}', '{"__proto__":{"admin":"yes"},"constructor":2}']);
  expect(await panel.frame.evaluate(() => 'admin' in {})).toBe(false);
  await expectOrdinaryToolRuns(panel);
});

test('registrations that churn while the user types lose no key', async () => {
  const { page, panel } = await lab.inspect(`<script>
    var received = [], turn = 0, registration;
    function register() {
      registration?.abort();
      registration = new AbortController();
      const properties = { note: { type: 'string', description: 'Turn ' + turn++ }, litres: { type: 'number' } };
      add('restless', { inputSchema: { type: 'object', properties }, execute: (args) => received.push(args) }, registration);
      add('passing_' + turn, {}, registration);
    }
    add('ordinary', { inputSchema: { type: 'object', properties: { word: { type: 'string' } } } });
    register();
  </script>`);
  await panel.select('restless');
  const churn = await page.evaluate('setInterval(register, 5)');
  const form = formOf(panel);
  await form.type('/note', 'typed through the churn', { delay: 15 });
  await form.type('/litres', '-1.005', { delay: 15 });
  await panel.press('JSON', 'tab');
  await (await panel.find('Arguments JSON', 'textbox')).focus();
  await panel.keyboard.type('     ', { delay: 15 });
  await panel.press('Run');
  await expect
    .poll(() => page.evaluate('received'))
    .toEqual([{ note: 'typed through the churn', litres: -1.005 }]);

  await page.evaluate(`clearInterval(${churn}); add('settled')`);
  await expect.poll(panel.tools).toContain('settled');
  await expectOrdinaryToolRuns(panel);
});
