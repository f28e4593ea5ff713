import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';

const lab = useBrowser();
const PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==';

/** Runs a tool whose `execute` is that source text. */
async function runTool(execute, more = '') {
  const { page, panel } = await lab.inspect(`<script>add('look', { execute: ${execute}, ${more} })</script>`);
  return { page, panel, status: await panel.run('look'), tree: () => panel.text('[role="tree"]') };
}

async function copied(panel, button) {
  await panel.frame.evaluate(() => {
    globalThis.copied = new Promise(
      (resolve) => (navigator.clipboard.writeText = async (text) => resolve(String(text))),
    );
  });
  await panel.press(button);
  return panel.frame.evaluate(() => globalThis.copied);
}

test('a nested result shows unfolded, folds by keys, and is searched and copied', async () => {
  const data = { order: { lines: [{ sku: '<b>kettle</b>', price: 25 }] }, paid: false };
  const text = JSON.stringify({ status: 'success', data });
  const { panel, tree } = await runTool(`() => (${text})`);
  await expect.poll(tree).toContain('sku: "<b>kettle</b>"\nprice: 25\npaid: false');
  expect(await panel.result()).toContain('Unwrapped: status envelope');
  expect(await panel.result()).toContain(`${text.length} of 1,500 characters`);
  expect(await copied(panel, 'Copy what the agent gets')).toBe(text);
  expect(JSON.parse(await copied(panel, 'Copy the result'))).toEqual(data);
  expect(await panel.violations()).toEqual([]);

  await (await panel.find('Result', 'tree')).focus();
  for (const key of ['ArrowDown', 'ArrowLeft']) await panel.keyboard.press(key);
  await expect.poll(tree).toBe('order: {lines: Array(1)}\npaid: false');

  await panel.fill('Search the result', 'KETTLE');
  await expect.poll(tree).toBe('/order/lines/0/sku: "<b>kettle</b>"');
  await panel.click('[role="treeitem"]');
  expect(await copied(panel, 'Copy the selected path')).toBe('/order/lines/0/sku');
  expect(await copied(panel, 'Copy the selected value')).toBe('<b>kettle</b>');

  await panel.press('Show as returned');
  await expect.poll(tree).toContain('status: "success"');
});

test('a thrown error shows its message and stack beside what the agent gets', async () => {
  const { panel, status } = await runTool(`function lookUp() { throw new RangeError('No such shelf'); }`);
  expect(status).toBe('error');
  await expect
    .poll(panel.result)
    .toMatch(/RangeError: No such shelf\s+at .*lookUp[^]*What the agent gets\s+\w*Error: /);
  expect((await panel.result()).split('What the agent gets')[1]).not.toContain('No such shelf');
});

test.each([
  ['() => {}', 'The tool returned undefined.'],
  ['() => { const ring = {}; return (ring.ring = ring); }', 'cannot be turned into JSON'],
  [`() => '{"id": 9007199254740993}'`, 'id: 9007199254740993'],
  [`() => 'a\\u202Eb'`, 'a⟨U+202E⟩b'],
  [`() => '['.repeat(200000) + ']'.repeat(200000)`, '400,000 of 1,500 characters: over budget'],
])('%s shows %s', async (execute, shown) => {
  const { panel } = await runTool(execute);
  await expect.poll(panel.result).toContain(shown);
  await expect.poll(panel.result).not.toMatch(/Reading|could not be shown/);
});

test('MCP images show as data, and no address in a result is fetched', async () => {
  const url = `${lab.site.origin}/fetched`;
  const { panel } = await runTool(`() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 1600, height: 400 });
    const noise = new ImageData(1600, 400);
    noise.data.forEach((_, index) => (noise.data[index] = Math.random() * 256));
    canvas.getContext('2d').putImageData(noise, 0, 0);
    const image = (data) => ({ type: 'image', mimeType: 'image/png', data });
    return { content: [
      { type: 'text', text: '{"photo": "${url}"}' }, { type: 'resource_link', uri: '${url}' },
      image('${PIXEL}'), image(canvas.toDataURL().split(',')[1]), image('${url}'),
    ] };
  }`);
  const images = () =>
    panel.frame.$$eval('[data-result] img', (all) =>
      all.map((image) => [image.src.slice(0, 11), image.naturalWidth]),
    );
  await expect.poll(images).toEqual([
    ['data:image/', 1],
    ['data:image/', 731],
  ]);
  expect(await panel.result()).toMatch(/Image 3 .* is not in a format/);
  expect(await panel.result()).toContain(`photo: "${url}"`);
  expect(lab.site.requests.map(({ path }) => path)).not.toContain('/fetched');
});

test('a retryable error offers Retry, which asks first for a consequential tool, and calls compare', async () => {
  const { page, panel, status } = await runTool(
    `() => (window.tries = (window.tries ?? 0) + 1) < 2
      ? { status: 'error', error: { message: 'Busy', isRetryable: true } }
      : { done: true }`,
    'annotations: { consequentialHint: true }',
  );
  expect(status).toBe('error');
  await expect.poll(panel.result).toMatch(/^The tool reported an error\s+Busy/);
  await panel.press('Retry');
  await panel.find('Confirm run');
  expect(await page.evaluate('tries')).toBe(1);
  await panel.press('Confirm run');
  await expect.poll(panel.statuses).toEqual(['error', 'ok']);
  await panel.click('[data-result] summary');
  await expect
    .poll(panel.result)
    .toMatch(/Arguments: no difference\s+Result: 3 differences\s+\/done\s+\+ true\s+\/status\s+− "error"/);
  expect(await panel.violations()).toEqual([]);
});

test('a large result can be searched to its end and copied whole', async () => {
  const { panel, tree } = await runTool(
    `() => Array.from({ length: 50000 }, (_, id) => ({ id, name: 'item-' + id }))`,
  );
  await expect.poll(tree).toContain('[40000 … 49999]');
  expect(await tree()).toContain('name: "item-0"');
  await panel.fill('Search the result', 'item-49999');
  await expect.poll(tree).toBe('/49999/name: "item-49999"');
  expect(JSON.parse(await copied(panel, 'Copy the result'))).toHaveLength(50_000);
});

test('a result past the limit says so, and shows its start', async () => {
  const { panel, tree } = await runTool(`() => ({ first: 1, load: 'x'.repeat(33e6) })`);
  await expect.poll(tree, { timeout: 40_000 }).toContain('first: 1');
  expect(await panel.result()).toContain(
    'the first 32,000,000 of 33,000,021 characters: no more than that is kept',
  );
});
