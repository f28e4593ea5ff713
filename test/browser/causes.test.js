import { mkdtempDisposableSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { EXTENSION_DIR, openPanel } from '../support/devtools.js';
import { PRELUDE } from '../support/site.js';

const cause = (panel) => () => panel.text('[data-cause]');

describe('without the flag', () => {
  const lab = useBrowser({ webmcp: false });

  test('the flag is named, and one button provides a polyfill to this tab only', async () => {
    const url = lab.site.page(
      `<script>document.modelContext && add('ping', { execute: () => 'pong' })</script>`,
    );
    const { panel } = await lab.inspect(url);
    await expect.poll(cause(panel)).toContain('chrome://flags/#enable-webmcp-testing');
    await panel.press('Reload with a polyfill');
    await expect.poll(panel.tools).toEqual(['ping']);
    expect(await panel.text('.notices')).toContain('provided a polyfill');
    expect(await panel.run('ping')).toBe('ok');
    await panel.press('Reload without it');
    await expect.poll(cause(panel)).toContain('API is off');
    expect(await (await lab.visit(url)).evaluate(`'modelContext' in document`)).toBe(false);
  });
});

describe('with the flag', () => {
  const lab = useBrowser();

  test.each([
    ['a page without tools', () => '<p>Plain', 'No tools on this page'],
    [
      'an insecure page',
      () => lab.site.page('', `http://shop.test:${lab.site.port}`),
      'not a secure context',
    ],
  ])('%s', async (_, content, message) => {
    const { panel } = await lab.inspect(content());
    await expect.poll(cause(panel)).toContain(message);
  });

  test("one of the browser's pages", async () => {
    const { page, panel } = await lab.inspect(`<script>add('earlier')</script>`);
    await page.goto('chrome://version');
    await expect.poll(cause(panel)).toContain('extensions cannot reach this page');
  });

  test('a page that did not load can be reloaded', async () => {
    const { page, panel } = await lab.inspect(`<script>add('earlier')</script>`);
    await page.goto(lab.site.route('/down', { status: 503, body: '' }));
    await expect.poll(cause(panel)).toContain('did not load');
    lab.site.route('/down', { body: `${PRELUDE}<script>add('back_up')</script>` });
    await panel.press('Reload page');
    await expect.poll(panel.tools).toEqual(['back_up']);
  });

  test('a local file is inspected, or the setting for it is named', async () => {
    using folder = mkdtempDisposableSync(join(tmpdir(), 'webmcp-'));
    const file = join(folder.path, 'page.html');
    writeFileSync(file, '<p>Local');
    const { panel } = await lab.inspect(pathToFileURL(file).href);
    await expect.poll(cause(panel)).toMatch(/Allow access to file URLs|No tools on this page/);
  });

  test.each([
    ['a duplicate', `add('twice'); add('twice', { description: 'Newer.' })`, /Duplicate[^]*live/i],
    ['a bad name', `add('water plants')`, /Invalid tool name/i],
    ['a string schema', `add('text', { inputSchema: '{}' })`, /inputSchema/],
  ])('the refusal of %s shows its reason and line', async (_, script, reason) => {
    const { panel } = await lab.inspect(`<script>\n${script}</script>`);
    await expect.poll(panel.rules).toEqual(['registration-failed']);
    expect(await panel.text('[data-rule]')).toMatch(reason);
    expect(await panel.text('[data-rule]')).toMatch(/page-\d+:\d/);
  });

  test.each([
    `navigator.modelContext.registerTool({ name: 'old' })`,
    `if ('modelContext' in navigator) window.isOld = true`,
    `document.modelContext.provideContext({ tools: [] })`,
    `add('stuck'); try { document.modelContext.unregisterTool('stuck') } catch {}`,
  ])('removed-api: %s', async (script) => {
    const { panel } = await lab.inspect(`<script>${script}</script>`);
    await expect.poll(panel.rules).toEqual(['removed-api']);
    expect(await panel.text('[data-rule] pre')).toContain('document.modelContext');
  });

  test('removed-api is found in a script file that loads late', async () => {
    const { page, panel } = await lab.inspect('<p>Plain');
    const url = lab.site.route('/old.js', {
      type: 'text/javascript',
      body: '\nnavigator.modelContext?.registerTool({})',
    });
    await page.addScriptTag({ url });
    await expect.poll(() => panel.text('[data-rule="removed-api"]')).toContain('old.js:2');
  });

  test('old names that are only a fallback, or prose, are not flagged', async () => {
    const { panel } = await lab.inspect(`<p>Once it was navigator.modelContext.registerTool()</p><script>
      const context = navigator.modelContext ?? document.modelContext;
      context.clearContext?.();
      context.unregisterTool?.('works');
      context.registerTool({ name: 'works', description: 'Test tool.', execute() {} }, { signal: new AbortController().signal });
    </script>`);
    await expect.poll(panel.tools).toEqual(['works']);
    await sleep(1_500);
    expect(await panel.rules()).toEqual([]);
  });
});

describe('with the extension loaded after the page', () => {
  const lab = useBrowser({ extensionDir: undefined, enableExtensions: true });

  test('a reload is offered, and helps, also after the extension is reloaded', async () => {
    const page = await lab.visit(`<script>add('list_shelves')</script>`);
    for (const round of [1, 2]) {
      await lab.browser.installExtension(EXTENSION_DIR);
      const panel = await openPanel(page);
      await expect.poll(cause(panel)).toContain('needs a reload');
      await panel.press('Reload page');
      await expect.poll(panel.tools, { message: `round ${round}` }).toEqual(['list_shelves']);
      await panel.devtools.close();
    }
  });
});
