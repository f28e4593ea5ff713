import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { clearStore, fillStore, store, stored, storeSample } from '../support/storage.js';

const lab = useBrowser();

async function openShop(host = 'localhost') {
  const url = lab.site.page(
    `<script>add('search'); add('other')</script>`,
    `http://${host}:${lab.site.port}`,
  );
  const { panel } = await lab.inspect(url);
  await panel.select('search');
  return Object.assign(panel, { saved: () => panel.attributes('aria-label', '.saved-call > :first-child') });
}

async function saveAs(panel, button, name) {
  await panel.press(button);
  await panel.fill('Name of the saved call', name);
  await panel.keyboard.press('Enter');
}

test('the frozen version 1 sample loads into the runner, on its origin and tool only', async () => {
  const panel = await openShop();
  await clearStore(panel);
  await storeSample(panel, 'stored-calls-v1.json', lab.site.port);
  await panel.press('Load Kettles');
  expect(await panel.callCount()).toBe(0);
  await panel.run();
  await expect.poll(panel.result).toContain('query: "kettle"');
  expect(await panel.text('.call-detail')).toContain('Saved as Kettles');
  expect(await panel.violations()).toEqual([]);
  await panel.select('other');
  await expect.poll(panel.saved).toEqual([]);
  const elsewhere = await openShop('127.0.0.1');
  await saveAs(elsewhere, 'Save arguments', 'Here');
  await expect.poll(elsewhere.saved).toEqual(['Load Here']);
});

test('two windows keep each other’s saves, and a deletion can be taken back', async () => {
  const first = await openShop();
  await clearStore(first);
  await first.run(undefined, { query: 'a' });
  const second = await openShop();
  await saveAs(second, 'Save arguments', 'B');
  await first.devtools.bringToFront();
  await saveAs(first, 'Save call', 'A');
  for (const panel of [first, second]) await expect.poll(panel.saved).toEqual(['Load A', 'Load B']);
  await first.press('Delete B');
  await expect.poll(second.saved).toEqual(['Load A']);
  await first.press('Restore B');
  await expect.poll(second.saved).toEqual(['Load A', 'Load B']);
});

test('a damaged item and a full store give clear errors and cost nothing else', async () => {
  const panel = await openShop();
  await clearStore(panel);
  await storeSample(panel, 'stored-calls-v1.json', lab.site.port);
  await store(panel, { 'saved call/2': { version: 1, json: '{"origin":' } });
  await expect.poll(() => panel.text()).toContain('A stored saved call is damaged');
  await fillStore(panel);
  await saveAs(panel, 'Save arguments', 'Too much');
  await expect.poll(() => panel.text()).toContain('The storage is full');
  expect(await panel.saved()).toEqual(['Load Kettles']);
  expect(await panel.frame.$eval('.save-as input', ({ value }) => value)).toBe('Too much');
  expect(Object.keys(await stored(panel))).toEqual(['ballast', 'saved call/1', 'saved call/2']);
});
