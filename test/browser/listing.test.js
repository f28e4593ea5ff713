import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';

const lab = useBrowser();

test('the list follows views, reloads and navigations', async () => {
  const { page, panel } = await lab.inspect(`<script>
    var view = new AbortController();
    add('always'); add('of_view', {}, { signal: view.signal });
  </script>`);
  await expect.poll(panel.tools).toEqual(['always', 'of_view']);
  await page.evaluate(`view.abort(); history.pushState(null, '', '#next'); add('of_next_view')`);
  await expect.poll(panel.tools).toEqual(['always', 'of_next_view']);
  await page.reload();
  await expect.poll(panel.tools).toEqual(['always', 'of_view']);
  await page.evaluate(`add('only_if_cached')`);
  await page.goto(lab.site.page(`<script>add('elsewhere')</script>`, lab.site.otherOrigin));
  await expect.poll(panel.tools).toEqual(['elsewhere']);
  await page.evaluate('history.back()');
  await expect.poll(panel.tools).toEqual(['always', 'of_view', 'only_if_cached']);
  expect(await panel.run('always', { back: true })).toBe('ok');
  expect(await panel.text('[data-dialect]')).toMatch(/Native API, Chrome \d+/);
});

test('the filter counts what passes it, and long lists are drawn in part', async () => {
  const { panel } = await lab.inspect(`<script>for (let i = 0; i < 500; i++) add('tool_' + i)</script>`);
  await expect.poll(panel.toolCount).toBe(500);
  expect((await panel.tools()).length).toBeLessThan(60);
  await panel.fill('Filter tools', 'TOOL_49');
  await expect.poll(panel.toolCount).toBe(11);
  await panel.fill('Filter tools', 'nothing');
  await expect.poll(panel.text).toContain('No tool matches the filter');
});
