import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { editorText, inspectSchema, objectOf, pressRunKeys } from '../support/runner.js';

const lab = useBrowser();
const SEATS = objectOf({ seats: { type: 'integer', minimum: 2 }, note: { type: 'string' } }, ['seats']);

test('the editor starts valid, takes typed text as it is, and runs on Ctrl+Enter', async () => {
  const { panel, received } = await inspectSchema(lab, SEATS);
  await panel.press('JSON', 'tab');
  expect(JSON.parse(await editorText(panel))).toEqual({ seats: 2 });
  await panel.fill('Arguments JSON', '');
  await panel.keyboard.type('{"seats": 3, "note": "a [b]"}');
  await pressRunKeys(panel);
  await expect.poll(received).toEqual(['{"seats":3,"note":"a [b]"}']);
  expect(await editorText(panel)).toBe('{"seats": 3, "note": "a [b]"}');
  expect(await panel.violations()).toEqual([]);
});

test('Run waits for the verdict on the text of that moment, and Run anyway sends it as written', async () => {
  const { panel, received, send, complaint } = await inspectSchema(lab, SEATS);
  await panel.setArguments({ seats: '1' });
  await pressRunKeys(panel);
  await expect.poll(complaint).toBe('Not sent. "seats" must be integer');
  expect(await panel.text('.cm-lintRange-error')).toBe('"1"');
  expect(await received()).toEqual([]);
  expect(await send('Run anyway')).toEqual({ seats: '1' });
  await panel.setArguments({ seats: 4 });
  await pressRunKeys(panel);
  await expect.poll(received).toEqual(['{"seats":"1"}', '{"seats":4}']);
});

test.each([
  ['{\n"seats": two}', 'Line 2, column 10: Not JSON: unexpected text', 'two'],
  ['{"seats": 9007199254740993}', 'would be rounded to 9007199254740992', '9007199254740993'],
])('%j is marked at its position and never sent', async (text, message, marked) => {
  const { panel, complaint } = await inspectSchema(lab, SEATS);
  await panel.setArguments(text);
  await panel.press('Run');
  await expect.poll(complaint).toContain('Not sent.');
  expect(await complaint()).toContain(message);
  expect(await panel.text('.cm-lintRange-error')).toBe(marked);
  expect(await panel.has('Run anyway')).toBe(false);
  expect(await panel.callCount()).toBe(0);
});

test.each([
  '{"type":"nope"}',
  '[1]',
  '{"type":"string"}',
  '{"type":"object","required":["a"],"properties":{"b":"string"}}',
])('a tool with the broken schema %s runs with a plain Run', async (schema) => {
  const { panel, send } = await inspectSchema(lab, schema);
  await panel.setArguments({ any: 1 });
  expect(await send()).toEqual({ any: 1 });
  expect(await panel.text('.runner')).toContain('sent unchecked');
});

test.each([
  ['is', '{ annotations: { consequentialHint: true } }'],
  ['seems', `{ description: 'Charges the saved card and books the seats.' }`],
])('a tool that %s consequential asks once for each run', async (_, definition) => {
  const { panel, received, send } = await inspectSchema(lab, SEATS, definition);
  await panel.press('Run');
  await panel.find('Confirm run');
  expect(await panel.violations()).toEqual([]);
  await panel.keyboard.press('Escape');
  await expect.poll(() => panel.has('Confirm run')).toBe(false);

  await panel.press('Run');
  await panel.find('Confirm run');
  await panel.setArguments({ seats: 0 });
  await expect.poll(() => panel.has('Confirm run')).toBe(false);
  await panel.press('Run anyway');
  await panel.find('Confirm run');
  expect(await received()).toEqual([]);
  expect(await send('Confirm run')).toEqual({ seats: 0 });
  expect(await panel.has('Confirm run')).toBe(false);
});

test('Abort ends the selected run, and then the latest', async () => {
  const hang = `{ execute: (args, { signal }) => new Promise(() => (signal.onabort = () => received.push(args.seats))) }`;
  const { panel, received } = await inspectSchema(lab, SEATS, hang);
  for (const seats of [2, 3, 4]) await panel.start(undefined, { seats });
  await panel.click('[data-call]');
  await panel.click('.run-bar ::-p-aria(Abort)');
  await expect.poll(panel.statuses).toEqual(['aborted', 'running', 'running']);
  await panel.click('.run-bar ::-p-aria(Abort)');
  await expect.poll(received).toEqual([2, 4]);
});

test('each tool keeps its own arguments across selections and reloads', async () => {
  const { page, panel, send } = await inspectSchema(lab, SEATS);
  await panel.setArguments({ seats: 7 });
  expect(await panel.run('ordinary', { word: 'other' })).toBe('ok');
  await page.reload();
  await panel.select('subject');
  expect(await send()).toEqual({ seats: 7 });
});
