import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { hostileArguments, hostileTool } from '../support/hostile-tool.js';

const lab = useBrowser();

const { otherKeys, ...declared } = hostileTool;
const register = (page, definition) =>
  page.evaluate(
    (json) =>
      document.modelContext.registerTool({
        ...JSON.parse(json),
        execute: async (args) => JSON.stringify(args),
      }),
    JSON.stringify(definition),
  );
const listed = (page) =>
  page.evaluate(async () =>
    JSON.stringify(
      (await document.modelContext.getTools()).map(
        ({ name, title, description, inputSchema, annotations }) => [
          name,
          title,
          description,
          inputSchema,
          annotations,
        ],
      ),
    ),
  );

/** What the dialog's button puts on the clipboard. */
async function copy(panel, subject, format) {
  await panel.frame.evaluate(() => {
    navigator.clipboard.writeText = async (text) => void (globalThis.copied = text);
  });
  await panel.press(`Copy the ${subject} as code`);
  await panel.press(format, 'tab');
  await panel.find(format, 'tabpanel');
  await panel.press('Copy code');
  await panel.press('Close the code');
  return panel.frame.evaluate(() => globalThis.copied);
}

async function runInConsole(page, expression) {
  const client = await page.createCDPSession();
  const { result, exceptionDetails } = await client.send('Runtime.evaluate', {
    expression,
    replMode: true,
    awaitPromise: true,
  });
  return exceptionDetails?.exception.description ?? result.value;
}

test('the JavaScript registers the same tool from a script element, and hostile text stays text', async () => {
  const { page, panel } = await lab.inspect('');
  await register(page, { ...declared, ...otherKeys });
  await panel.select(declared.name);
  const code = await copy(panel, 'tool', 'JavaScript');
  expect(JSON.parse(await copy(panel, 'tool', 'Definition')).description).toBe(declared.description);

  const rebuilt = await lab.visit(`<script>${code}</script><p id="after">`);
  await expect.poll(() => listed(rebuilt)).toBe(await listed(page));
  expect(
    await rebuilt.evaluate(() => [globalThis.escaped, Boolean(document.getElementById('after'))]),
  ).toEqual([null, true]);
  await rebuilt.evaluate('registration.abort()');
  await expect.poll(() => listed(rebuilt)).toBe('[]');
});

test('the console call repeats a call exactly, in the frame where it is pasted', async () => {
  const { page, panel } = await lab.inspect('');
  await register(page, declared);
  await panel.run(declared.name, hostileArguments);
  const code = await copy(panel, 'call', 'Console call');
  expect(await runInConsole(page, code)).toBe(JSON.stringify(hostileArguments));
  expect(await page.evaluate(() => globalThis.escaped)).toBeUndefined();

  const outer = await lab.visit(
    `<iframe src="${lab.site.page(`<script>add('${declared.name}')</script>`)}"></iframe>`,
  );
  await expect.poll(() => listed(outer)).toContain(declared.name);
  expect(await runInConsole(outer, code)).toContain('This frame has no such tool.');
});

test('code made of a draft answers with its sample, and passes the checker when it is called', async () => {
  const { page, panel } = await lab.inspect('');
  await panel.press('Drafts', 'tab');
  await panel.press('New draft');
  await panel.fill('Name', 'find_rooms');
  await panel.fill('What it does', 'Finds the free hotel rooms in a city.');
  await panel.press('Source', 'tab');
  const city = { type: 'string', description: 'Where to stay.' };
  await panel.fill(
    'Input schema',
    JSON.stringify({ type: 'object', properties: { city }, required: ['city'] }),
  );
  await panel.fill('Sample result', '{"rooms": ["attic"]}');
  expect(await copy(panel, 'tool', 'TypeScript')).toContain('rooms: string[];');
  await page.addScriptTag({ content: await copy(panel, 'tool', 'JavaScript') });

  await panel.press('Tools', 'tab');
  await panel.select('find_rooms');
  await panel.setArguments({ city: 5 });
  await panel.press('Run anyway');
  await expect.poll(panel.result).toContain('city must be a string.');
  expect(await panel.run('find_rooms', { city: 'Oslo' })).toBe('ok');
  await expect.poll(panel.result).toContain('attic');
  expect(await panel.rules()).toEqual([]);
});

test('the dialog works by keyboard, and outlasts a new registration of its tool', async () => {
  const { page, panel } = await lab.inspect(
    `<script>var first = new AbortController(); add('get_time', {}, first)</script>`,
  );
  await panel.select('get_time');
  await (await panel.find('Copy the tool as code')).focus();
  await panel.keyboard.press('Enter');
  await panel.find('JavaScript', 'tabpanel');
  await page.evaluate("first.abort(); add('get_time')");
  await panel.keyboard.press('ArrowRight');
  await panel.find('TypeScript', 'tabpanel');
  expect(await panel.violations()).toEqual([]);
  await panel.keyboard.press('Escape');
  await expect
    .poll(() => panel.frame.evaluate(() => document.activeElement.ariaLabel))
    .toBe('Copy the tool as code');
});
