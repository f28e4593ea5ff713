import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
const POLYFILL_5 = read('node_modules/@mcp-b/webmcp-polyfill/dist/index.iife.js');
const POLYFILL_2 = read('node_modules/webmcp-polyfill-2/dist/index.iife.js');
const GLOBAL = read('node_modules/@mcp-b/global/dist/index.iife.js');

const listing = (executeTool) => `{ const tools = new Map(); document.modelContext = {
  registerTool(tool) { tools.set(tool.name, Object.freeze(tool)) },
  getTools: async () => [...tools.values()].map(({ name, description, inputSchema }) => ({ name, description, inputSchema: JSON.stringify(inputSchema) })),
  executeTool: ${executeTool},
} }`;

const WITHOUT_FLAG = [
  ['webmcp-polyfill 5', POLYFILL_5, '@mcp-b/webmcp-polyfill', false],
  ['webmcp-polyfill 2.2', POLYFILL_2, 'webmcp-polyfill on navigator', false],
  ['@mcp-b/global', GLOBAL, '@mcp-b/global', false],
  ['the Chrome 160 stand-in', read('test/pages/chrome-160.js'), 'Polyfill', true],
  [
    'registerTool alone, assigned to document',
    'document.modelContext = { registerTool() {} }',
    'Polyfill',
    true,
  ],
  [
    'registerTool alone, assigned to navigator',
    'navigator.modelContext = { registerTool() {} }',
    'on navigator',
    true,
  ],
  [
    'registerTool alone, defined',
    `Object.defineProperty(document, 'modelContext', { value: { registerTool() {} } })`,
    'Polyfill',
    true,
  ],
  [
    'arguments only as a string',
    listing(
      `async ({ name }, args) => { if (typeof args !== 'string') throw new TypeError('a string'); return tools.get(name).execute(JSON.parse(args)) }`,
    ),
    'Polyfill',
    false,
  ],
  [
    'arguments passed on as they come',
    listing('async ({ name }, args, options) => tools.get(name).execute(args, options)'),
    'Polyfill',
    true,
  ],
];

const TOOLS = `
  var runs = 0, context = document.modelContext ?? navigator.modelContext;
  var register = (name, execute, extra) => context.registerTool({ name, description: 'Test tool.', execute, ...extra });
  var inputSchema = { type: 'object', properties: { card: { type: 'string' } } };
  register('echo', async ({ card }) => ({ got: card }), { inputSchema, annotations: { readOnlyHint: false } });
  register('fail', async () => { runs++; throw new Error('Failed to parse input from the card'); }, { inputSchema });
  register('hang', () => new Promise(() => {}));`;

async function listsRunsAndAborts(page, panel, dialect, givesSignal) {
  await expect.poll(panel.tools).toEqual(['echo', 'fail', 'hang']);
  expect(await panel.text('[data-dialect]')).toContain(dialect);
  expect(await panel.run('echo', { card: 'queen' })).toBe('ok');
  await expect.poll(panel.result).toContain('queen');
  expect(await panel.text('[data-hint="readOnlyHint"] td')).toBe('false');
  expect(await panel.run('fail', { card: 'x' })).toBe('error');
  await expect.poll(panel.result).toContain('Failed to parse input from the card');
  await panel.start('hang');
  await panel.frame.waitForFunction('inspector.recording.calls.list[2].hasSignal !== undefined');
  await panel.press('Abort');
  await expect.poll(panel.statuses).toEqual(['ok', 'error', 'aborted']);
  expect(await panel.result()).toContain(givesSignal ? 'signal fired' : 'the tool was not told');
  expect(await page.evaluate('runs')).toBe(1);
}

const withScript = (lab, source) =>
  `<script src="${lab.site.route('/runtime.js', { type: 'text/javascript', body: `${source};\n${TOOLS}` })}"></script>`;

describe('without the flag', () => {
  const lab = useBrowser({ webmcp: false });

  test.each(WITHOUT_FLAG)('%s, before DevTools opens', async (_, source, dialect, givesSignal) => {
    const { page, panel } = await lab.inspect(withScript(lab, source));
    await listsRunsAndAborts(page, panel, dialect, givesSignal);
  });

  test.each(WITHOUT_FLAG)('%s, loaded late', async (_, source) => {
    const { page, panel } = await lab.inspect('<p>Nothing yet');
    await expect.poll(() => panel.text()).toContain('API is off');
    await page.addScriptTag({ content: `${source};\n${TOOLS}` });
    await expect.poll(panel.tools).toEqual(['echo', 'fail', 'hang']);
    expect(await panel.run('echo')).toBe('ok');
  });

  test('unregisterTool, provideContext and clearContext change the list', async () => {
    const { page, panel } = await lab.inspect(withScript(lab, POLYFILL_2));
    await page.evaluate(`context.unregisterTool('fail')`);
    await expect.poll(panel.tools).toEqual(['echo', 'hang']);
    await page.evaluate(
      `context.provideContext({ tools: [{ name: 'only', description: 'The only one.', execute: () => 'it ran' }] })`,
    );
    await expect.poll(panel.tools).toEqual(['only']);
    expect(await panel.run('only')).toBe('ok');
    await page.evaluate('context.clearContext()');
    await expect.poll(panel.tools).toEqual([]);
  });

  test('a hint that the polyfill loses is not blamed on the author', async () => {
    const { page, panel } = await lab.inspect(withScript(lab, POLYFILL_5));
    await page.evaluate(
      `register('close_membership', () => 1, { annotations: { consequentialHint: true } })`,
    );
    await panel.select('close_membership');
    await expect.poll(panel.rules).toContain('hint-dropped');
    expect(await panel.rules()).not.toContain('consequential-hint-missing');
  });

  test("a polyfill's form waits for a person", async () => {
    const form =
      '<form toolname="reserve" tooldescription="Picks a desk." onsubmit="event.preventDefault(); event.respondWith(Promise.resolve(this.desk.value))"><input name="desk"><button>Go</button></form>';
    const { page, panel } = await lab.inspect(form + withScript(lab, POLYFILL_5));
    await panel.start('reserve', { desk: 'D7' });
    await expect.poll(panel.result).toContain('waiting for you');
    await page.evaluate('document.forms[0].requestSubmit()');
    await expect.poll(panel.result).toContain('D7');

    // On a real click this polyfill answers before the page's handler runs. That is no navigation.
    await panel.start('reserve');
    await expect.poll(panel.result).toContain('waiting for you');
    await page.click('button');
    await expect.poll(panel.statuses).toEqual(['ok', 'ok']);
    expect(await panel.result()).not.toContain('Navigated');
  });
});

describe('with the flag', () => {
  const lab = useBrowser();
  const givesSignal = async () => Number(/\/(\d+)/.exec(await lab.browser.version())[1]) >= 153;

  test('the native API', async () => {
    const { page, panel } = await lab.inspect(withScript(lab, ''));
    await listsRunsAndAborts(page, panel, 'Native API', await givesSignal());
  });

  test('a polyfill that mirrors into the native API lists and logs each tool once', async () => {
    const { page, panel } = await lab.inspect(withScript(lab, GLOBAL));
    await listsRunsAndAborts(page, panel, '@mcp-b/global', false);
  });
});
