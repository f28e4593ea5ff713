import { mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { useCommand } from '../support/command.js';
import { exportFrom, importInto } from '../support/transfers.js';

const lab = useBrowser();
const command = useCommand();

const PROSE = 'I bought this kettle last winter and it has leaked on my kitchen table ever since that day.';
const CALLS = [
  ['get_price', {}],
  ['get_news', {}],
  ['log_in', { password: 'hunter2222' }],
];

function shop() {
  const { site } = lab;
  site.route('/graphql', {
    json: { data: { mark: 'RESPONSE-BODY' } },
    headers: { 'set-cookie': 'sid=COOKIE-VALUE' },
  });
  const feed = site.route('/feed', { json: { text: PROSE } }, site.otherOrigin);
  return site.page(`<script>
    const annotations = { readOnlyHint: true };
    add('get_price', { description: 'Returns a price.', annotations, execute: async () => {
      const body = JSON.stringify({ query: 'mutation { addVisit { id } }', note: 'REQUEST-BODY' });
      await (await fetch('/graphql', { method: 'POST', body, headers: { 'x-trace': 'HEADER-VALUE' } })).json();
      return 12;
    } });
    add('get_news', { description: 'Returns the headline.', annotations, execute: async () => (await fetch('${feed}')).json() });
    add('log_in', { description: 'Logs in.', execute: ({ password }) => ({ said: 'Hello ' + password, key: 'ghp_' + 'a1B2'.repeat(9) }) });
    add('list_comments', { description: 'Lists the comments of visitors.', annotations: { readonlyHint: true } });
    add('bad name').catch(() => {});
  </script>`);
}

async function exported(panel, label) {
  const folder = mkdtempSync(path.join(command.folder, 'download-'));
  const file = await exportFrom(panel, label, folder);
  expect(readdirSync(folder)).toEqual([expect.stringMatching(/^localhost-webmcp-\w+\.(json|md)$/)]);
  return { file, text: readFileSync(file, 'utf8') };
}

async function rulesShown(panel) {
  await panel.click('[role="tab"]::-p-text(Findings)');
  return [...new Set(await panel.attributes('data-finding'))].sort();
}

const findingsOf = ({ findings }) =>
  findings.map(({ rule, severity, tool, message }) => `${rule} ${severity} ${tool}: ${message}`).sort();

test('the panel, its exports and the command agree, and the exports give nothing away', async () => {
  const url = shop();
  const { panel } = await lab.inspect(url);
  await panel.resize({ height: 1400 });
  for (const [name, args] of CALLS) expect(await panel.run(name, args)).toBe('ok');
  const observed = ['read-only-violated', 'untrusted-content-observed', 'result-leaks-secret'];
  await expect.poll(() => rulesShown(panel)).toEqual(expect.arrayContaining(observed));
  const shown = await rulesShown(panel);

  const recording = await exported(panel, 'Whole recording');
  const markdown = await exported(panel, 'Findings as Markdown');
  const tools = await exported(panel, 'Tools as JSON');
  expect(recording.text + markdown.text + tools.text).not.toMatch(/-BODY|-VALUE|hunter2222|ghp_a1B2/);
  for (const rule of shown) expect(markdown.text).toContain(`\`${rule}\``);
  expect(JSON.parse(tools.text).tools[3]).toMatchObject({
    name: 'list_comments',
    annotations: { readonlyHint: true },
  });
  expect(findingsOf(await command.json('lint', tools.file))).toContainEqual(
    expect.stringMatching(/^annotation-invalid/),
  );

  const steps = CALLS.map(([tool, args]) => ({ tool, args }));
  const scenario = command.write('same.json', {
    format: 'webmcp-inspector-scenarios',
    version: 1,
    scenarios: [{ name: 'Same', steps }],
  });
  const audited = await command.json('audit', url, '--scenario', scenario);
  expect([...new Set(audited.findings.map(({ rule }) => rule))].sort()).toEqual(shown);
  expect(findingsOf(await command.json('lint', recording.file))).toEqual(findingsOf(audited));

  const { panel: reopened } = await lab.inspect('<p>Another page');
  await reopened.resize({ height: 1400 });
  await importInto(reopened, recording.file);
  await expect.poll(reopened.tools).toEqual(['get_price', 'get_news', 'log_in', 'list_comments']);
  expect(await reopened.callCount()).toBe(3);
  await expect.poll(() => rulesShown(reopened)).toEqual(shown);
  expect(JSON.parse((await exported(reopened, 'Whole recording')).text)).toEqual(JSON.parse(recording.text));
  await reopened.press('Back to the page');
  await expect.poll(reopened.callCount).toBe(0);
});

test('a file that is no recording is refused by name, and the page stays', async () => {
  const { panel } = await lab.inspect(`<script>add('stays')</script>`);
  await importInto(
    panel,
    path.join(
      command.folder,
      command.write('newer.json', { format: 'webmcp-inspector-recording', version: 99 }),
    ),
  );
  await expect.poll(() => panel.text('[role="alert"]')).toMatch(/newer\.json: It has format version 99/);
  expect(await panel.tools()).toEqual(['stays']);
});

test('the export menu works by keyboard', async () => {
  const { panel } = await lab.inspect(`<script>add('one')</script>`);
  const focused = () =>
    panel.frame.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
  await (await panel.find('Export')).focus();
  await panel.keyboard.press('Enter');
  await expect.poll(focused).toBe('Tools as JSON');
  await panel.keyboard.press('ArrowUp');
  await expect.poll(focused).toBe('Whole recording');
  expect(await panel.violations()).toEqual([]);
  await panel.keyboard.press('Escape');
  await expect.poll(focused).toBe('Export');
});
