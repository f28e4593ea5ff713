import { expect, test } from 'vitest';
import { readScenarioFile, writeScenarioFile } from '../../src/scenarios/file.ts';
import { useBrowser } from '../support/browser.js';
import { clearStore, fillStore, store, storeSample } from '../support/storage.js';

const lab = useBrowser();
const TOOLS = `<script>
  add('search', { execute: () => ({ status: 'success', data: { items: [{ id: 7 }, { id: 9 }] } }) });
  add('show');
  add('hang', { execute: (_, { signal }) => new Promise(() => (signal.onabort = () => (window.wasTold = true))) });
  add('go', { execute: ({ to }) => { location.href = to; return 'Going.'; } });
  add('pay', { annotations: { consequentialHint: true }, execute: () => (window.paid = (window.paid ?? 0) + 1) });
</script>`;

async function openShop({ keepsStore = false } = {}) {
  const { page, panel } = await lab.inspect(lab.site.page(TOOLS, lab.site.origin));
  if (!keepsStore) await clearStore(panel);
  await panel.press('Scenarios', 'tab');
  panel.steps = () => panel.attributes('data-step-status');
  panel.outcome = () => panel.text('[data-scenario-status]');
  panel.list = () => panel.text('[role="grid"][aria-label="Scenarios"]');
  return { page, panel };
}

async function importText(panel, text) {
  await panel.frame.evaluate((text) => {
    HTMLInputElement.prototype.click = function choose() {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'chosen.json'));
      this.files = transfer.files;
      this.dispatchEvent(new Event('change'));
    };
  }, text);
  await panel.press('Import scenarios');
}

async function exportedText(panel) {
  await panel.frame.evaluate(() => {
    globalThis.exported = new Promise((resolve) => {
      HTMLAnchorElement.prototype.click = () => {};
      URL.createObjectURL = (blob) => resolve(blob.text());
    });
  });
  await panel.press('Export this scenario');
  return panel.frame.evaluate(() => globalThis.exported);
}

async function runSteps(panel, steps, url) {
  await importText(panel, writeScenarioFile([{ name: 'Imported', url, steps }]));
  await panel.press('Run scenario');
}

async function selectSample(panel) {
  await storeSample(panel, 'stored-scenarios-v1.json', lab.site.port);
  await panel.click('[aria-label="Scenarios"] [role="row"]');
}

test('the frozen version 1 sample opens and runs, beside a damaged scenario', async () => {
  const { panel } = await openShop();
  await store(panel, { 'scenario/2': { version: 1, json: '{"origin":"","scenario":{}}' } });
  await selectSample(panel);
  await panel.press('Run scenario');
  await expect.poll(panel.outcome).toBe('Passed: 2 steps');
  expect(await panel.text()).toContain('A stored scenario is damaged');
});

test('a scenario is made from logged calls, edited, run, saved and exported', async () => {
  const { page, panel } = await openShop();
  await panel.press('Tools', 'tab');
  await panel.run('search');
  await panel.run('show', { size: 'large' });
  await panel.press('Scenarios', 'tab');
  await panel.press('From logged calls');
  await panel.press('Choose all');
  expect(await panel.violations()).toEqual([]);
  await panel.press('Make the scenario');
  await panel.click('.steps > li:nth-child(2) .step-title');
  const type = async (name, text) => {
    await panel.frame.locator(`[aria-label="${name}"]`).click({ count: 3 });
    await panel.keyboard.sendCharacter(text);
  };
  await panel.press('Take a value from an earlier result');
  await type('Reference 1: argument', '/ids');
  await type('Reference 1: path', '/items/*/id');
  expect(await panel.attributes('value', 'datalist > option')).toContain('/items/*/id');
  await panel.press('Expect a value');
  await type('Check 1: path', '/ids');
  await type('Check 1: value as JSON', '[7,');
  await panel.press('Run scenario');
  await expect.poll(() => panel.text()).toContain('Step 2, expected value: ');
  await type('Check 1: value as JSON', '[7, 8]');
  await panel.press('Run scenario');
  await expect.poll(panel.steps).toEqual(['passed', 'failed']);
  expect(await panel.text()).toContain('Expected [7,8] at /ids, but got [7,9].');
  expect(await panel.violations()).toEqual([]);
  await type('Check 1: value as JSON', '[7, 9]');

  await panel.press('Move step 2 up');
  await panel.press('Save');
  await expect
    .poll(() => panel.text())
    .toContain('Step 1 takes a value from a step that does not come before it');
  await panel.press('Move step 1 down');
  await panel.press('Tools', 'tab');
  await panel.press('Scenarios', 'tab');
  await panel.press('Run scenario');
  await expect.poll(panel.outcome).toBe('Passed: 2 steps');
  await panel.press('Save');
  await expect.poll(panel.list).toMatch(/^search, show\s+2 steps$/);

  const text = await exportedText(panel);
  const references = [{ argument: '/ids', step: 1, path: '/items/*/id' }];
  const checks = [{ path: '/ids', equals: [7, 9] }];
  const steps = [
    { tool: 'search', args: {}, expect: 'succeeds' },
    { tool: 'show', args: { size: 'large' }, references, expect: 'succeeds', checks },
  ];
  expect(readScenarioFile(text)).toEqual([{ name: 'search, show', url: page.url(), steps }]);
  await importText(panel, text);
  await importText(panel, '{"format": "webmcp-inspector-scenarios", "version": 2}');
  await expect.poll(() => panel.text()).toContain('Could not import the file. It has format version 2');
  expect(await panel.list()).toMatch(/^search, show\s+2 steps$/);
});

test('a run opens its start page, and waits for tools after a navigation and in a frame', async () => {
  const { panel } = await openShop();
  const frame = lab.site.page(
    `<script>add('show', { execute: () => 'frame' })</script>`,
    lab.site.otherOrigin,
  );
  const next = lab.site.page(`<iframe src="${frame}" allow="tools"></iframe>
    <script>wait(300).then(() => add('show', { execute: () => 'next' }))</script>`);
  const start = lab.site.page(`${TOOLS}<script>add('only_here')</script>`);
  const is = (equals) => [{ path: '', equals }];
  const steps = [
    { tool: 'only_here' },
    { tool: 'go', args: { to: next } },
    { tool: 'show', checks: is('next') },
    { tool: 'show', frame, checks: is('frame') },
  ];
  await runSteps(panel, steps, start);
  await expect.poll(panel.outcome).toBe('Passed: 4 steps');
});

test('an abort reaches the running tool and skips the rest', async () => {
  const { page, panel } = await openShop();
  await runSteps(panel, [{ tool: 'search' }, { tool: 'hang' }, { tool: 'show' }]);
  await expect.poll(panel.steps).toEqual(['passed', 'running', 'pending']);
  await panel.press('Abort scenario');
  await expect.poll(panel.steps).toEqual(['passed', 'aborted', 'skipped']);
  await expect.poll(() => page.evaluate('window.wasTold')).toBe(true);
  await expect.poll(panel.statuses).toEqual(['ok', 'aborted']);
});

test('a run with a consequential tool asks once, before any step', async () => {
  const { page, panel } = await openShop();
  await runSteps(panel, [{ tool: 'search' }, { tool: 'pay' }, { tool: 'pay' }]);
  await panel.press('Cancel');
  await expect.poll(panel.outcome).toBe('Aborted');
  expect(await panel.callCount()).toBe(0);
  await panel.press('Run scenario');
  await panel.press('Confirm run');
  await expect.poll(panel.outcome).toBe('Passed: 3 steps');
  expect(await page.evaluate('paid')).toBe(2);
});

test('a tool that turns out consequential only when it appears is asked about then', async () => {
  const { page, panel } = await openShop();
  await runSteps(panel, [{ tool: 'step_two' }]);
  await expect.poll(panel.steps).toEqual(['waiting']);
  await page.evaluate(`add('step_two', { annotations: { consequentialHint: true } })`);
  await panel.find('Confirm run');
  await panel.press('Abort scenario');
  await expect.poll(panel.steps).toEqual(['aborted']);
  expect(await panel.callCount()).toBe(0);
});

test('two windows that save the same scenario keep both versions, and a full store keeps the edit', async () => {
  const { panel: first } = await openShop();
  await selectSample(first);
  await first.fill('Scenario name', 'First');
  const { panel: second } = await openShop({ keepsStore: true });
  await selectSample(second);
  await second.fill('Scenario name', 'Second');
  await second.press('Save');
  await second.find('Saved');
  await first.devtools.bringToFront();
  await first.press('Save');
  for (const { list } of [first, second])
    await expect.poll(list).toMatch(/^First \(copy\)\s+2 steps\s+Second\s+2 steps$/);

  await fillStore(first);
  await first.fill('Scenario name', 'A much longer name than there is room for');
  await first.press('Save');
  await expect.poll(() => first.text()).toContain('The storage is full');
  expect(await first.list()).toMatch(/room for\s+Unsaved/);
  await first.press('Delete this scenario');
  await first.press('Delete');
  await expect.poll(second.list).toMatch(/^Second\s+2 steps$/);
});
