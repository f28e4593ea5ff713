import { expect, test } from 'vitest';
import { callAsAgent, useBrowser } from '../support/browser.js';
import { openDevTools, showPanel } from '../support/devtools.js';

const lab = useBrowser();
const PAGE = `<script>
  var view = new AbortController(), release;
  var call = async (name, args = {}) => document.modelContext.executeTool((await document.modelContext.getTools()).find((tool) => tool.name === name), args);
  add('echo');
  add('hang', { execute: () => new Promise((resolve) => (release = resolve)) }, { signal: view.signal });
  add('load', { execute: async (_, { signal }) => (await fetch('/slow', { signal })).text() });
  add('find_locker', { execute: async function lookUpLocker() { throw new Error('Locker 9 does not exist'); } });
  add('refuse', { execute: async () => ({ status: 'error', error: { message: 'Out of stock' } }) });
</script>`;
const callers = (panel) =>
  panel.frame.$$eval('[data-call] .log-caller', (cells) => cells.map((cell) => cell.textContent));

test('abort ends the request at the server, and each of several calls has its own', async () => {
  lab.site.route('/slow', () => new Promise(() => {}));
  const { panel } = await lab.inspect(PAGE);
  await panel.start('hang');
  await panel.start('load');
  await expect.poll(() => lab.site.requests.at(-1).path).toBe('/slow');
  const clock = await panel.text('[data-call="hang"] .log-duration');
  await expect.poll(() => panel.text('[data-call="hang"] .log-duration')).not.toBe(clock);
  await panel.click('[data-call="load"] button');
  await expect.poll(panel.statuses).toEqual(['running', 'aborted']);
  await expect.poll(() => lab.site.requests.at(-1).wasCancelled).toBe(true);
  await panel.click('[data-call="hang"] button');
  await expect.poll(panel.statuses).toEqual(['aborted', 'aborted']);
});

test('a thrown error shows with its stack, beside what the agent gets', async () => {
  const { panel } = await lab.inspect(PAGE);
  expect(await panel.run('find_locker')).toBe('error');
  await expect.poll(panel.result).toMatch(/Locker 9 does not exist[^]*lookUpLocker[^]*UnknownError/);
  expect(await panel.result()).not.toContain('chrome-extension');
  expect(await panel.run('refuse')).toBe('error');
});

test('calls of every caller are logged from the moment DevTools opens, and can be filtered and cleared', async () => {
  const page = await lab.visit(PAGE);
  const devtools = await openDevTools(page);
  await page.waitForFunction(
    `(async () => (await call('echo'), Storage.prototype.setItem.toString().startsWith('function ()')))()`,
    { polling: 200 },
  );
  await callAsAgent(page, 'find_locker');
  const panel = await showPanel(devtools);
  await panel.run('echo');
  expect(await callers(panel)).toEqual(['Page', 'Agent', 'Panel']);
  await panel.frame.select('.call-log select', 'agent');
  await expect.poll(panel.statuses).toEqual(['error']);
  await panel.frame.select('.call-log select', '');
  await panel.fill('Filter calls', 'ech');
  await expect.poll(panel.statuses).toEqual(['ok', 'ok']);
  expect(await panel.callCount()).toBe(3);
  await panel.press('Clear log');
  await expect.poll(panel.callCount).toBe(0);
});

test("an agent's abort shows as one", async () => {
  const { page, panel } = await lab.inspect(PAGE);
  await expect.poll(panel.toolCount).toBe(5);
  const cancel = await callAsAgent(page, 'hang');
  await expect.poll(panel.statuses).toEqual(['running']);
  await cancel();
  await expect.poll(panel.statuses).toEqual(['aborted']);
});

test("a call outlives its tool's removal", async () => {
  const { page, panel } = await lab.inspect(PAGE);
  await panel.start('hang');
  await page.waitForFunction('release');
  await page.evaluate('view.abort()');
  await expect.poll(panel.tools).not.toContain('hang');
  await page.evaluate(`release('late answer')`);
  await expect.poll(panel.result).toContain('late answer');
  expect(await panel.statuses()).toEqual(['ok']);
});

test('a reload cuts a call off as an error, and without "Preserve log" drops those that had ended', async () => {
  const { page, panel } = await lab.inspect(PAGE);
  await panel.run('echo');
  await panel.start('hang');
  await page.reload();
  await expect.poll(panel.statuses).toEqual(['ok', 'error']);
  expect(await panel.result()).toContain('navigated away');
  await panel.press('Preserve log', 'checkbox');
  await panel.start('hang');
  await page.reload();
  await expect.poll(panel.statuses).toEqual(['error']);
});

test('the timeline shows registrations, removals and what changed', async () => {
  const { page, panel } = await lab.inspect(
    `<script>var first = new AbortController(); add('sort', {}, { signal: first.signal })</script>`,
  );
  await panel.press('Tool changes', 'checkbox');
  await expect.poll(() => panel.attributes('data-change')).toEqual(['added']);
  await page.evaluate(`first.abort(); add('sort', { description: 'Newer wording.' })`);
  await expect.poll(() => panel.attributes('data-change')).toEqual(['added', 'removed', 'changed']);
  await panel.click('[data-change="changed"]');
  await expect
    .poll(() => panel.text('[aria-label="Selected change"]'))
    .toMatch(/Before: "Test tool."\s+After: "Newer wording."/);
});
