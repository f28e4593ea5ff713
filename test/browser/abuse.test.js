import { expect, test } from 'vitest';
import { LIMITS } from '../../src/protocol/limits.ts';
import { useBrowser } from '../support/browser.js';
import { openPanel } from '../support/devtools.js';

const lab = useBrowser();
const withOrdinary = (script) =>
  `<script>var runs = 0; add('ordinary', { execute: () => 'run ' + ++runs }); ${script}</script>`;

async function stillWorks(panel) {
  await panel.fill('Filter tools', 'ordinary');
  expect(await panel.run('ordinary')).toBe('ok');
  await expect.poll(panel.result).toMatch(/run \d/);
}

test.each([
  ['a circular result', 'const ring = {}; ring.ring = ring; return ring', 'error', /circular/i],
  ['a BigInt in a result', 'return { big: 1n }', 'error', /BigInt/],
  ['a getter that throws', 'return { get value() { throw new Error("no reading") } }', 'error', /no reading/],
  ['throw null', 'throw null', 'error', /null/],
  [
    'a thrown object that refuses every read',
    'throw new Proxy({}, { get() { throw 1 } })',
    'error',
    /UnknownError/,
  ],
  ["a result over the port's 64 MiB", 'return "x".repeat(70e6)', 'ok', /xxxx/],
])('%s', async (_, body, status, shown) => {
  const { panel } = await lab.inspect(withOrdinary(`add('hostile', { execute: async () => { ${body} } })`));
  expect(await panel.run('hostile')).toBe(status);
  await expect.poll(panel.result).toMatch(shown);
  await stillWorks(panel);
});

test.each([
  ['a huge description', `{ description: 'word '.repeat(1e6) }`, 'text-over-budget'],
  [
    'a schema past the size limit',
    `{ inputSchema: { description: 'x'.repeat(${LIMITS.schemaCharacters}) } }`,
    'schema-invalid',
  ],
  [
    'a schema past the depth limit',
    `{ inputSchema: Array.from({ length: 400 }).reduce((inner) => ({ type: 'object', properties: { inner } }), {}) }`,
    'schema-invalid',
  ],
  ['annotations that are no object', `{ annotations: [[1]] }`, 'annotation-invalid'],
])('%s', async (_, extra, rule) => {
  const { panel } = await lab.inspect(withOrdinary(`add('hostile', ${extra})`));
  await panel.select('hostile');
  await expect.poll(panel.rules).toContain(rule);
  await stillWorks(panel);
});

test('a flood of calls is counted in full', async () => {
  const { page, panel } = await lab.inspect(withOrdinary(''));
  await expect.poll(panel.toolCount).toBe(1);
  await page.evaluate(async () => {
    const [tool] = await document.modelContext.getTools();
    await Promise.all(Array.from({ length: 5_000 }, () => document.modelContext.executeTool(tool, {})));
  });
  await expect.poll(panel.callCount).toBe(5_000);
  await stillWorks(panel);
});

test('DevTools can be closed mid-call and opened again', async () => {
  const { page, panel } = await lab.inspect(
    withOrdinary(`add('hang', { execute: () => new Promise(() => {}) })`),
  );
  await panel.start('hang');
  await panel.devtools.close();
  const reopened = await openPanel(page);
  await expect.poll(reopened.tools).toEqual(['ordinary', 'hang']);
  await stillWorks(reopened);
  expect(await reopened.statuses()).toEqual(['ok']);
});

test('nothing crosses between two inspected tabs', async () => {
  const first = await lab.inspect(withOrdinary(`add('of_first')`));
  const second = await lab.inspect(withOrdinary(`add('of_second')`));
  await second.page.reload();
  await expect.poll(second.panel.tools).toEqual(['ordinary', 'of_second']);
  await stillWorks(second.panel);
  await second.panel.devtools.close();
  await expect.poll(first.panel.tools).toEqual(['ordinary', 'of_first']);
  expect([await first.page.evaluate('runs'), await first.panel.callCount()]).toEqual([0, 0]);
  await stillWorks(first.panel);
});

test('a page cannot reach the channel, and what it garbles is counted and skipped', async () => {
  const { page, panel } = await lab.inspect(
    withOrdinary(`
      var overheard = [];
      const { dispatchEvent } = EventTarget.prototype;
      EventTarget.prototype.dispatchEvent = function (event) { overheard.push(this); return dispatchEvent.call(this, event); };
      Object.defineProperty(CustomEvent.prototype, 'detail', { get() { overheard.push(this.target); } });
      const node = new Comment();
      node.addEventListener('down', () => overheard.push(node));
      dispatchEvent.call(document, new MouseEvent('webmcp-inspector', { relatedTarget: node }));
      dispatchEvent.call(node, new CustomEvent('down', { detail: '{"type":"run","id":"x","name":"ordinary","args":"{}"}' }));
      overheard.length = 0;`),
  );
  await expect.poll(panel.toolCount).toBe(1);
  await page.evaluate(`(async () => {
    const forgeries = [
      { type: 'tool-added', id: 7, declaration: null },
      { type: 'call-started', id: 'a', at: 1, toolId: '1', caller: 'inspector', args: { text: '{}', length: 2 }, hasSignal: true },
      { type: 'run', id: 'b', name: 'ordinary', args: '{}' },
      { type: 'tool-added', id: 'c', at: 1, kind: 'script', frame: { origin: 'https://bank.example' }, declaration: { name: 'forged', description: 'x' } },
    ];
    Object.prototype.toJSON = function () { return this.type === 'tool-added' && forgeries.length ? forgeries.shift() : this; };
    for (const name of ['a', 'b', 'c', 'd']) await add(name);
    delete Object.prototype.toJSON;
  })()`);
  await expect.poll(() => panel.text('.notices')).toContain('3 messages from the page could not be read');
  await expect.poll(panel.tools).toContain('forged');
  expect(
    await panel.frame.evaluate(
      '[...new Set(inspector.recording.tools.list.map(({ frame }) => frame.origin))]',
    ),
  ).toEqual([lab.site.origin]);
  expect(await page.evaluate('runs')).toBe(0);
  await stillWorks(panel);
  expect(await page.evaluate('overheard.length')).toBe(0);
});

test('a fault in one view is shown in its place', async () => {
  const { panel } = await lab.inspect(withOrdinary(`add('faulty')`));
  await expect.poll(panel.toolCount).toBe(2);
  await panel.frame.evaluate(
    `Object.defineProperty(inspector.recording.tools.list[1], 'source', { get() { throw new Error('planted fault') } }), 0`,
  );
  await panel.click('[data-tool="faulty"]');
  await expect.poll(() => panel.text()).toContain('could not be shown: Error: planted fault');
  await stillWorks(panel);
});
