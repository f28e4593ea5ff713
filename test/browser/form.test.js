import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { canonicalJson } from '../../src/schema/canonical.ts';
import { useBrowser } from '../support/browser.js';
import { schemaWithArguments } from '../support/generated-schemas.js';
import { editorText, formOf, inspectSchema, objectOf, pressRunKeys } from '../support/runner.js';

const lab = useBrowser();
const STRING = { type: 'string' };
const INTEGER = { type: 'integer' };

async function open(schema) {
  const inspected = await inspectSchema(lab, schema);
  return { ...inspected, form: formOf(inspected.panel) };
}

test('untouched and cleared optional fields are left out', async () => {
  const span = objectOf({ from: STRING, unit: { enum: ['day', 'week'], default: 'day' } }, ['from']);
  const { panel, form, send } = await open(
    objectOf({
      floor: INTEGER,
      note: STRING,
      labels: { type: 'array', items: STRING },
      span,
      lift: { type: 'boolean' },
    }),
  );
  expect(await send()).toEqual({});
  await form.type('/floor', '4');
  await form.type('/note', '007');
  await form.type('/span/from', 'May');
  await form.choose('/lift', 'false');
  await panel.press('Add item to labels');
  await panel.keyboard.type('red');
  expect(await send()).toEqual({
    floor: 4,
    note: '007',
    labels: ['red'],
    span: { from: 'May', unit: 'day' },
    lift: false,
  });
  expect(await panel.violations()).toEqual([]);
  for (const pointer of ['/floor', '/note', '/span/from']) await form.type(pointer, '');
  await form.choose('/lift', '(left out)');
  await panel.press('Remove: labels[0]');
  expect(await send()).toEqual({});
  await panel.press('Send an empty list: labels');
  expect(await send()).toEqual({ labels: [] });
});

test('falsy defaults are kept, and left out, null, "" and "null" are four choices', async () => {
  const { panel, form, send } = await open(
    objectOf(
      {
        owner: { type: ['string', 'null'], default: null },
        copies: { ...INTEGER, default: 0 },
        query: STRING,
      },
      ['query'],
    ),
  );
  const others = { copies: 0, query: '' };
  expect(await send()).toEqual({ owner: null, ...others });
  await form.type('/owner', 'null');
  expect(await send()).toEqual({ owner: 'null', ...others });
  await panel.press('Leave out: owner');
  expect(await send()).toEqual(others);
  await panel.press('Send an empty string: owner');
  expect(await send()).toEqual({ owner: '', ...others });
  await panel.press('Send null: owner');
  expect(await send()).toEqual({ owner: null, ...others });
});

test('decimals can be typed key by key, and a number that would be rounded is refused', async () => {
  const { panel, form, send, received, complaint } = await open(
    objectOf({ litres: { type: 'number' }, serial: INTEGER }),
  );
  await form.type('/litres', '-0.05');
  expect(await form.value('/litres')).toBe('-0.05');
  await form.type('/serial', '9007199254740993');
  await pressRunKeys(panel);
  await expect.poll(complaint).toMatch(/^Not sent. "serial": 9007199254740993 would be rounded/);
  await panel.press('JSON', 'tab');
  expect(await editorText(panel)).toContain('"serial": 9007199254740993');
  await panel.press('Form', 'tab');
  expect(await form.value('/serial')).toBe('9007199254740993');
  await form.type('/serial', '1, "smuggled": 2');
  await panel.press('Run');
  await expect.poll(complaint).toContain('not a number');
  expect(await received()).toEqual([]);
  await form.type('/serial', '9007199254740991');
  expect(await send()).toEqual({ litres: -0.05, serial: 9007199254740991 });
});

test('a field shows its description, bounds and error, as text', async () => {
  const seats = { ...INTEGER, minimum: 1, maximum: 6, description: 'How <b>many</b>.' };
  const { panel, form, send } = await open(objectOf({ seats }, ['seats']));
  await form.type('/seats', '9');
  await expect
    .poll(() => panel.text('.field .field'))
    .toMatch(/≥ 1, ≤ 6[^]*How <b>many<\/b>\.[^]*"seats" must be <= 6/);
  expect(await send('Run anyway')).toEqual({ seats: 9 });
});

test('pasted lines stay lines', async () => {
  const { panel, form, send } = await open(objectOf({ address: STRING }));
  await form.type('/address', 'To: ');
  await panel.frame.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', 'Kim\r\nOslo');
    document.activeElement.dispatchEvent(new ClipboardEvent('paste', { clipboardData, cancelable: true }));
  });
  await panel.keyboard.type('!');
  expect(await send()).toEqual({ address: 'To: Kim\nOslo!' });
});

test('the last field of a long form shows its error, with Run in view', async () => {
  const fields = Array.from({ length: 200 }, (_, index) => [`f${index}`, { ...INTEGER, maximum: 5 }]);
  const { panel, form, send } = await open(objectOf(Object.fromEntries(fields)));
  await panel.resize({});
  expect(await (await panel.find('Run')).isIntersectingViewport()).toBe(true);
  await form.type('/f199', '6');
  await expect.poll(() => panel.text('.field:has(> [name="/f199"])')).toContain('must be <= 5');
  expect(await send('Run anyway')).toEqual({ f199: 6 });
});

test('choices keep their type, and constants show their titles', async () => {
  const size = {
    oneOf: [
      { const: 1, title: 'Small' },
      { const: 2, title: 'Large' },
    ],
  };
  const { form, send } = await open(
    objectOf({ mixed: { enum: [1, '1', null, '', { a: 1 }] }, size }, ['size']),
  );
  await form.choose('/size', 'Large (2)');
  for (const mixed of [1, '1', null, '', { a: 1 }]) {
    await form.choose('/mixed', JSON.stringify(mixed));
    expect(await send()).toEqual({ mixed, size: 2 });
  }
});

test('a union at the root has a branch picker, which follows the JSON', async () => {
  const oneOf = [objectOf({ isbn: STRING }, ['isbn']), objectOf({ shelf: INTEGER }, ['shelf'])];
  const { panel, form, send } = await open({ type: 'object', properties: { note: STRING }, oneOf });
  await form.type('/note', 'kept');
  await (await panel.find('Kind of arguments', 'combobox')).select('with shelf');
  await form.type('/shelf', '');
  await form.type('/shelf', '3');
  expect(await send()).toEqual({ note: 'kept', shelf: 3 });
  await panel.setArguments({ isbn: '12' });
  await panel.press('Form', 'tab');
  expect(await form.pointers()).toEqual(['/note', '/isbn']);
});

test('references and allOf are followed, and a recursive one opens on demand', async () => {
  const node = { allOf: [objectOf({ name: STRING }), objectOf({ next: { $ref: '#/definitions/node' } })] };
  const { panel, form, send } = await open({
    $schema: 'http://json-schema.org/draft-07/schema#',
    ...objectOf(
      {
        head: { $ref: '#/definitions/node' },
        at: { type: 'array', items: [INTEGER, STRING], minItems: 2, additionalItems: false },
      },
      ['at'],
    ),
    definitions: { node },
  });
  expect(await form.pointers()).toEqual(['/head/name', '/at/0', '/at/1']);
  await panel.press('Show 2 fields');
  await form.type('/head/next/name', 'second');
  expect(await send()).toEqual({ head: { next: { name: 'second' } }, at: [0, ''] });
});

test('what the form cannot state is a JSON field, and undeclared keys survive', async () => {
  const { panel, form, send } = await open(
    objectOf({ name: STRING, count: INTEGER, tags: { type: 'object' }, lines: STRING }),
  );
  await panel.setArguments({ count: '5', extra: [1], lines: 'a\r\nb' });
  await panel.press('Form', 'tab');
  expect(await form.value('/count')).toBe('"5"');
  await form.type('/count', '56');
  await form.type('/tags', '{"a": null}');
  await form.type('/name', 'x');
  expect(await send()).toEqual({ name: 'x', count: 56, tags: { a: null }, extra: [1], lines: 'a\r\nb' });
  await form.type('/extra', '');
  await panel.keyboard.type('true');
  expect((await send()).extra).toBe(true);
  await panel.setArguments('{"name": ');
  await panel.press('Form', 'tab');
  await panel.press('Edit them as JSON');
  expect(await editorText(panel)).toBe('{"name": ');
});

test('a malformed schema leaves the form usable, and points at its fields', async () => {
  const { panel, form, send } = await open(
    objectOf({ city: 'string', extra: true, gone: null, zip: STRING }),
  );
  await form.type('/city', '"Oslo"');
  await form.type('/zip', '0150');
  expect(await panel.attributes('name', '.field:has(> * > .malformed) > [name]')).toEqual(['/city', '/gone']);
  expect(await send()).toEqual({ city: 'Oslo', zip: '0150' });
});

test('the schema that Chrome makes of a form fills that form', async () => {
  const { page, panel } = await lab.inspect(`
    <form toolname="find_desk" tooldescription="Finds a desk." toolautosubmit>
      <input name="who" required><input name="hours" type="number" min="1" required><input name="day" type="date">
      <input name="at" type="time"><input name="quiet" type="checkbox">
      <select name="floor"><option value="1">First</option><option value="2">Second</option></select>
      <select name="kit" multiple><option>lamp</option><option>screen</option></select>
    </form>
    <script>document.forms[0].onsubmit = (event) => {
      event.preventDefault();
      globalThis.submitted = [...new FormData(event.target)].join(' ');
      event.respondWith(Promise.resolve('ok'));
    }</script>`);
  await panel.select('find_desk');
  const form = formOf(panel);
  await form.type('/who', 'Kim');
  await form.type('/day', '2030-05-01');
  await form.type('/at', '09:30');
  await form.choose('/quiet', 'true');
  await form.choose('/floor', 'Second (2)');
  await panel.press('Add item to kit');
  await panel.press('Add item to kit');
  expect(await panel.run()).toBe('ok');
  expect(await page.evaluate('submitted')).toBe(
    'who,Kim hours,1 day,2030-05-01 at,09:30 quiet,on floor,2 kit,lamp kit,screen',
  );
});

test('for generated schemas, a value survives JSON, every control of the form, and the run', async () => {
  const samples = await fc.sample(schemaWithArguments, { seed: 20, numRuns: 25 });
  const { page, panel } = await lab.inspect('<script>var received</script>');
  for (const [index, { schema, value }] of samples.entries()) {
    await page.evaluate(
      (name, text) =>
        globalThis.add(name, {
          inputSchema: JSON.parse(text),
          execute: (args) => (globalThis.received = JSON.stringify(args)),
        }),
      `generated_${index}`,
      JSON.stringify(schema),
    );
    await panel.fill('Filter tools', `generated_${index}`);
    await panel.select(`generated_${index}`);
    await panel.setArguments(value);
    await panel.press('Form', 'tab');
    // Each control hands back what it shows. An empty box shows its value only as a placeholder.
    await panel.frame.$$eval('.schema-form [name]', (controls) => {
      for (const control of controls.filter((one) => one.value !== '' || one.options)) {
        control.dispatchEvent(new Event(control.options ? 'change' : 'input', { bubbles: true }));
      }
    });
    expect(await panel.run()).toBe('ok');
    expect(canonicalJson(JSON.parse(await page.evaluate('received')))).toBe(canonicalJson(value));
  }
}, 180_000);
