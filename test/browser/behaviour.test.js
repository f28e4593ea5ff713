import { setTimeout as sleep } from 'node:timers/promises';
import { beforeAll, expect, test } from 'vitest';
import { callAsAgent, useBrowser } from '../support/browser.js';

const lab = useBrowser();
const PROSE = 'We stayed for three nights and the breakfast was the best that we had on the whole trip.';
/** Longer than the search for unfinished requests takes to start. */
const QUIET_MS = 900;

beforeAll(() => {
  const { route } = lab.site;
  for (const path of ['/api/items/1', '/api/autosave', '/graphql', '/api/search', '/collect', '/digest'])
    route(path, { json: { data: [] } });
  route('/api/orders', { status: 201, json: { id: 7 }, headers: { 'cache-control': 'no-store' } });
  route('/story', { json: { text: PROSE, rate: 1.0842 } });
  route('/slow', () => sleep(1_500, { json: {} }));
});

const post = (path, body = {}) =>
  `fetch('${path}', { method: 'POST', headers: { 'content-type': 'application/json' }, body: '${JSON.stringify(body)}' })`;
const tool = (body, more = '') => `<script>${more}
  add('get_items', { annotations: { readOnlyHint: true }, execute: async (_, { signal }) => { ${body}; return 'done'; } });
</script>`;
const severity = (panel, rule) => async () =>
  (await panel.attributes('aria-label', `[data-rule="${rule}"] > svg`)).join();
const effects = (panel) => () => panel.attributes('data-effect');

test.each([
  ['a PUT after an await', `await wait(5); await fetch('/api/items/1', { method: 'PUT' })`, 'error'],
  [
    'a DELETE by XHR in a timer',
    `setTimeout(() => { const request = new XMLHttpRequest(); request.open('DELETE', '/api/items/1'); request.send(); }, 20)`,
    'error',
  ],
  ['a POST whose no-store answer is never read', `await ${post('/api/orders')}`, 'error'],
  ['a GraphQL mutation', `await ${post('/graphql', { query: 'mutation { like(id: 1) }' })}`, 'error'],
  ['localStorage.setItem', `await wait(5); localStorage.setItem('seen', '1')`, 'warning'],
  ['an assignment to sessionStorage', `sessionStorage.seen = Math.random()`, 'warning'],
  ['a cookie', `await wait(5); document.cookie = 'seen=1'`, 'warning'],
])('read-only-violated: %s', async (_, body, expected) => {
  const { panel } = await lab.inspect(tool(body));
  await panel.run('get_items');
  await expect.poll(severity(panel, 'read-only-violated')).toBe(expected);
  await expect.poll(effects(panel)).toHaveLength(1);
  expect(await panel.text('[data-hint="readOnlyHint"] td:last-child')).toBe('false');
});

test('requests that start together are all shown', async () => {
  const { panel } = await lab.inspect(
    tool(
      `await Promise.all([...'abcdefghijkl'].map((body) => fetch('/api/items/1', { method: 'POST', body })))`,
    ),
  );
  await panel.run('get_items');
  await expect.poll(effects(panel)).toHaveLength(12);
});

test("reads, analytics and the page's own background writes are not the tool's writes", async () => {
  const reads = `await ${post('/graphql', { query: 'query { items { id } }' })}; await ${post('/api/search', { q: 'tea' })};
    navigator.sendBeacon('/collect', 'view'); localStorage.getItem('draft'); await wait(200)`;
  const autosave = `setInterval(() => { fetch('/api/autosave', { method: 'PUT' }); localStorage.setItem('draft', Date.now()); localStorage.tick = Date.now(); }, 30);`;
  const { panel } = await lab.inspect(tool(reads, autosave));
  await panel.run('get_items');
  await sleep(QUIET_MS);
  await expect.poll(effects(panel)).toEqual(['request', 'request', 'request']);
  expect(await panel.rules()).not.toContain('read-only-violated');
});

test("an agent's call is judged too, and the finding leads to its evidence", async () => {
  const { page, panel } = await lab.inspect(
    tool(`await fetch('/api/items/1', { method: 'PATCH' }); history.pushState(null, '', '#seen')`),
  );
  await expect.poll(panel.toolCount).toBe(1);
  await callAsAgent(page, 'get_items');
  await panel.click('[role="tab"]:nth-child(2)');
  await panel.click('[data-finding="read-only-violated"]');
  await expect.poll(effects(panel)).toEqual(['request', 'navigation']);
  expect(await panel.text('[data-effect]')).toMatch(/PATCH.*\/api\/items\/1\s+200/);
  await panel.press('Open the tool get_items');
  await expect.poll(panel.rules).toContain('read-only-violated');
});

test.each([
  ["another site's prose", (other) => `return (await (await fetch('${other}/story')).json()).text`, true],
  [
    "another site's number",
    (other) => `return { rate: (await (await fetch('${other}/story')).json()).rate }`,
    false,
  ],
  ["the site's own prose", () => `return (await (await fetch('/story')).json()).text`, false],
  [
    'posts in MCP content',
    () =>
      `return { content: [{ type: 'text', text: JSON.stringify([{ author: 'kim', body: '${PROSE}' }]) }] }`,
    true,
  ],
])('untrusted-content-observed: %s', async (_, body, fires) => {
  const { panel } = await lab.inspect(tool(body(lab.site.otherOrigin)));
  await panel.run('get_items');
  if (!fires) await sleep(QUIET_MS);
  await expect.poll(async () => (await panel.rules()).includes('untrusted-content-observed')).toBe(fires);
});

test.each([
  [
    'a write that starts after the abort',
    `await new Promise((resolve) => signal.addEventListener('abort', resolve)); await wait(300); await ${post('/digest')}`,
    true,
  ],
  ['a request that runs on', `await (await fetch('/slow')).text()`, true],
  ['a request that stops', `await fetch('/slow', { signal })`, false],
  ['a write before the abort', `await (await ${post('/digest')}).text(); await wait(1500)`, false],
])('abort-ignored: %s', async (_, body, fires) => {
  const { page, panel } = await lab.inspect(tool(`window.isRunning = true; ${body}`));
  await panel.start('get_items');
  await page.waitForFunction('window.isRunning');
  await sleep(100);
  await panel.press('Abort');
  if (!fires) await sleep(2_000);
  await expect.poll(async () => (await panel.rules()).includes('abort-ignored')).toBe(fires);
  expect(await panel.statuses()).toEqual(['aborted']);
});

test('results are judged against what JSON keeps and what the schemas say', async () => {
  const { page, panel } = await lab.inspect(`<script>add('get_stock', {
    inputSchema: { type: 'object', properties: { id: { type: 'integer' } }, required: ['id'] },
    outputSchema: { type: 'object', required: ['count'] },
    execute: async () => ({ items: new Map([[1, 2]]) }),
  })</script>`);
  await panel.select('get_stock');
  await callAsAgent(page, 'get_stock', { id: 'seven' });
  await expect
    .poll(panel.rules)
    .toEqual(
      expect.arrayContaining(['result-lossy', 'invalid-arguments-accepted', 'output-schema-violated']),
    );
});
