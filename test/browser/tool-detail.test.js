import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { openPanel } from '../support/devtools.js';

const lab = useBrowser();
const SHOP = `<script>
  add('list_comments', { title: 'Comments', description: 'Lists the comments that customers wrote.', annotations: { readOnlyHint: true, consequentialHint: false },
    inputSchema: { type: 'object', properties: { page: { type: 'integer', minimum: 1, description: 'Which page.' } }, required: ['page'] } });
  add('get_price', { description: 'Returns the price of a product.' });
  add('delete_account', { description: 'Permanently deletes the account.', annotations: { readOnlyHint: true } });
  add('read_guestbook', { annotations: { readOnly: true } });
  add('broken', { inputSchema: { type: 'object', properties: { city: 'string' } } });
</script>`;

test('a tool shows what it declares, and links to the line that registered it', async () => {
  const { panel } = await lab.inspect(SHOP);
  await panel.select('list_comments');
  expect(await panel.text('[data-tool="list_comments"]')).toContain('read-only');
  const declared = await panel.frame.$$eval('[data-hint] td:nth-child(2)', (cells) =>
    cells.map((cell) => cell.textContent),
  );
  expect(declared).toEqual(['true', 'not stated', 'false']);
  expect(await panel.text('.parameters')).toMatch(/page\s+integer\s+required\s+minimum: 1\s+Which page/);
  await panel.press('Show raw');
  await expect.poll(() => panel.text('.tool-definition')).toContain('"minimum": 1');
  await panel.click('.tool-detail summary');
  await expect.poll(() => panel.text('.tool-detail details pre')).toContain('untrustedContentHint: true');

  await panel.click('.tool-detail .toolbar .link');
  const shownLine = `import('./panels/sources/sources.js').then(({ SourcesPanel }) => {
    const state = SourcesPanel.SourcesPanel.instance().sourcesView().currentSourceFrame()?.textEditor.state;
    return state?.doc.lineAt(state.selection.main.head).text;
  })`;
  await expect.poll(() => panel.devtools.evaluate(shownLine)).toContain('registerTool');
});

test('each tool shows its own findings, with a reason and a fix', async () => {
  const { panel } = await lab.inspect(SHOP);
  for (const [tool, rule] of [
    ['list_comments', 'untrusted-hint-missing'],
    ['get_price', 'read-only-hint-missing'],
    ['delete_account', 'read-only-hint-wrong'],
    ['delete_account', 'consequential-hint-missing'],
    ['read_guestbook', 'annotation-invalid'],
    ['broken', 'schema-invalid'],
  ]) {
    await panel.select(tool);
    await expect.poll(() => panel.text(`[data-rule="${rule}"]`)).toContain('Fix:');
  }
  expect(await panel.rules()).not.toContain('annotation-invalid');
  expect(await panel.attributes('aria-label', '[data-tool="broken"] [role="img"]')).toContain('1 error');
});

test('a dismissed finding stays dismissed for its origin and tool, and can be brought back', async () => {
  const url = lab.site.page(SHOP);
  const { page, panel } = await lab.inspect(url);
  await panel.select('list_comments');
  await panel.click('[data-rule="untrusted-hint-missing"] ::-p-text(Dismiss)');
  await expect.poll(panel.rules).not.toContain('untrusted-hint-missing');
  const stored = await panel.frame.evaluate('chrome.storage.local.get(null)');
  expect(Object.entries(stored)).toEqual([
    [
      `dismissal/["${lab.site.origin}","list_comments","untrusted-hint-missing"]`,
      {
        version: 1,
        json: `{"origin":"${lab.site.origin}","tool":"list_comments","rule":"untrusted-hint-missing"}`,
      },
    ],
  ]);
  await panel.devtools.close();

  const elsewhere = await lab.inspect(url.replace(lab.site.origin, lab.site.otherOrigin));
  await elsewhere.panel.select('list_comments');
  await expect.poll(elsewhere.panel.rules).toContain('untrusted-hint-missing');

  const reopened = await openPanel(page);
  await reopened.select('list_comments');
  await reopened.press('Show 1 dismissed finding');
  await reopened.press('Bring back');
  await expect.poll(reopened.rules).toContain('untrusted-hint-missing');
});

test('markup stays text, and invisible characters are shown', async () => {
  const { page, panel } = await lab.inspect('');
  await page.evaluate((markup) => {
    const inputSchema = { type: 'object', properties: { [markup]: { type: 'string', description: markup } } };
    return globalThis.add('marked', {
      title: markup,
      description: `${markup}a\u200Bb`,
      inputSchema,
      execute: () => markup,
    });
  }, '<img src="/fetched" id="planted">');
  await panel.run('marked', {});
  await expect.poll(panel.result).toContain('<img src=');
  expect(await panel.text('.tool-definition')).toContain('id="planted">a⟨U+200B⟩b');
  expect(await panel.frame.$('#planted')).toBeNull();
});

test('tools and calls are reached by keyboard, and the selection outlasts new arrivals', async () => {
  const { page, panel } = await lab.inspect(SHOP);
  await expect.poll(panel.toolCount).toBe(5);
  await (await panel.find('Filter tools', 'textbox')).focus();
  for (const key of ['Tab', 'ArrowDown', 'ArrowDown']) await panel.keyboard.press(key);
  const selected = () => panel.attributes('data-tool', '[data-tool][aria-selected="true"]');
  await expect.poll(selected).toEqual(['get_price']);
  await page.evaluate(`add('another')`);
  await page.reload();
  await expect.poll(panel.toolCount).toBe(5);
  await expect.poll(selected).toEqual(['get_price']);
  await panel.run();
  await panel.press('Close the call');
  await (await panel.find('Calls', 'grid')).press('End');
  await expect.poll(() => panel.text('.call-detail h2')).toBe('get_price');
});

test.each(['light', 'dark'])('axe-core finds nothing in the %s theme', async (theme) => {
  const { page, panel } = await lab.inspect(SHOP);
  await panel.resize({ theme });
  await panel.run('delete_account');
  await expect.poll(panel.rules).toContain('read-only-hint-wrong');
  expect(await panel.violations()).toEqual([]);
  await panel.resize({ theme, width: 400, height: 250 });
  expect(await panel.violations()).toEqual([]);
  const tableEnd = await panel.frame.$eval('.hints', (table) => table.getBoundingClientRect().right);
  expect(tableEnd).toBeLessThanOrEqual(400);
  await panel.resize({ theme });
  await panel.click('[role="tab"]:nth-child(2)');
  await panel.click('[data-finding]');
  expect(await panel.violations()).toEqual([]);
  await page.goto(lab.site.page(`<script>add('bad name')</script>`));
  await panel.press('Tools', 'tab');
  await expect.poll(panel.rules).toEqual(['registration-failed']);
  expect(await panel.violations()).toEqual([]);
});

test('docked to the side, the list has the room until a tool is picked, and that tool stays in view', async () => {
  const { panel } = await lab.inspect(`<script>for (let n = 1; n <= 8; n++) add('tool_' + n)</script>`);
  await panel.resize({ width: 555, height: 760 });
  const last = await panel.frame.waitForSelector('[data-tool="tool_8"]');
  const isInView = () =>
    last.evaluate((row) => {
      const { left, bottom } = row.getBoundingClientRect();
      return row.contains(document.elementFromPoint(left + 10, bottom - 6));
    });
  await expect.poll(isInView).toBe(true);
  await panel.select('tool_8');
  await expect.poll(isInView).toBe(true);
});

test('a double click on a row presses nothing in the pane that it opens', async () => {
  const { panel } = await lab.inspect(SHOP);
  await panel.select('get_price');
  const close = await panel.find('Close the tool');
  const secondHalf = (button) => button.dispatchEvent(new MouseEvent('click', { bubbles: true, detail: 2 }));
  await close.evaluate(secondHalf);
  await panel.run();
  expect(await panel.text('.tool-detail h2')).toBe('get_price');
});
