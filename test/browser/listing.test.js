import { setTimeout as sleep } from 'node:timers/promises';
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

test('Run does not read the native list while a page is leaving', async () => {
  const never = lab.site.route('/never', () => new Promise(() => {}));
  const { page, panel } = await lab.inspect(`<script>add('count')</script>`);
  await panel.select('count');
  await page.evaluate(`location.href = '${never}'; wait(50).then(() => stop())`);
  expect(await panel.run()).toBe('error');
  expect(await panel.result()).toContain('The page is navigating');
});

test('the filter counts what passes it, and long lists are drawn in part', async () => {
  const { panel } = await lab.inspect(`<script>for (let i = 0; i < 500; i++) add('tool_' + i)</script>`);
  await expect.poll(panel.toolCount).toBe(500);
  expect((await panel.tools()).length).toBeLessThan(60);
  await panel.fill('Filter tools', 'TOOL_49');
  await expect.poll(panel.toolCount).toBe(11);
  await panel.fill('Filter tools', 'nothing');
  await expect.poll(() => panel.text()).toContain('No tool matches the filter');
});

test('the native list is not read on a page without tools, nor while a page is leaving', async () => {
  const COUNT = `<script>
    const { getTools } = ModelContext.prototype;
    ModelContext.prototype.getTools = function () { navigator.sendBeacon('/listed'); return getTools.call(this); };
  </script>`;
  const listings = () => lab.site.requests.filter(({ path }) => path === '/listed').length;
  const { page, panel } = await lab.inspect(COUNT);
  await expect.poll(() => panel.text()).toContain('No tools on this page');
  const slow = lab.site.route('/slow', () =>
    sleep(1_000, { body: '<form toolname="next" tooldescription="Next."></form>' }),
  );
  await page.evaluate(`location.href = '${slow}'; document.body = document.createElement('body');
    document.body.innerHTML = '<form toolname="leaving" tooldescription="Leaving."></form>'`);
  await expect.poll(panel.tools).toEqual(['next']);
  expect(listings()).toBe(0);
});

test('of a burst, the refused are never listed, and a signal takes only its own tools', async () => {
  const { page, panel } = await lab.inspect(`<script>add('first')</script>`);
  await expect.poll(panel.tools).toEqual(['first']);
  // An older Chrome refuses by throwing.
  await page.evaluate(`var view = new AbortController(), other = new AbortController();
    for (const name of ['a', 'bad name', 'b', 'worse name']) Promise.try(add, name, {}, view).catch(() => {});
    add('c', {}, other)`);
  await expect.poll(panel.tools).toEqual(['first', 'a', 'b', 'c']);
  await expect.poll(panel.rules).toEqual(['registration-failed', 'registration-failed']);
  await page.evaluate('view.abort()');
  await expect.poll(panel.tools).toEqual(['first', 'c']);
  const { changes } = await panel.frame.evaluate('inspector.recording.snapshot()');
  expect(new Set(changes.map(({ tool }) => tool.definition.name))).toEqual(new Set(['first', 'a', 'b', 'c']));
});

test('a tool knows the place that registered it, whatever the page does to stacks', async () => {
  const register = (name) =>
    `document.modelContext.registerTool({ name: '${name}', description: 'A tool.', execute() {} })`;
  const lines = [
    `Error.prepareStackTrace = () => { window.formatted = true }; Error.stackTraceLimit = 0;`,
    register('top_level'),
    `;({ async 'a method'() { await 0; ${register('in_method')} } })['a method']();`,
    `eval("${register('evaluated')}");`,
    `eval("${register('named')}\\n//# sourceURL=webpack-internal:///./(shop)/tools.js")`,
  ];
  const url = lab.site.route('/app/(shop)/page.js', { type: 'text/javascript', body: lines.join('\n') });
  const { page, panel } = await lab.inspect(`<script src="${url}"></script>`);
  await expect.poll(panel.toolCount).toBe(4);
  const sources = await panel.frame.evaluate(
    'Object.fromEntries(inspector.recording.tools.list.map((tool) => [tool.definition.name, tool.source]))',
  );
  expect(sources).toMatchObject({
    top_level: { url, line: 2, column: 23 },
    in_method: { url, line: 3 },
    evaluated: { url, line: 4, column: 1 },
    named: { url: 'webpack-internal:///./(shop)/tools.js', line: 1 },
  });
  expect(await page.evaluate('[window.formatted, Error.stackTraceLimit, !!Error.prepareStackTrace]')).toEqual(
    [null, 0, true],
  );
});
