import { launchOffline, openPanel } from '../support/devtools.js';
import { startSite } from '../support/site.js';
import { medianOf, round, watchLongTasks } from './timing.js';

const RUNS = 3;

/** Each is about 10 MB as JSON text. */
const SHAPES = {
  records: `records()`,
  'records in an envelope': `({ status: 'success', data: records(), error: null })`,
  'records in an error': `({ success: false, error: 'No.', data: records() })`,
  'records in MCP text': `({ content: [{ type: 'text', text: JSON.stringify(records()) }] })`,
  numbers: `Array(5e6).fill(0)`,
  'one wide object': `Object.fromEntries(Array.from({ length: 6e5 }, (_, id) => ['key' + id, id % 1e4]))`,
  'one string': `'語 word '.repeat(1.43e6)`,
  '5 million levels': `'['.repeat(5e6) + ']'.repeat(5e6)`,
  'an image': `({ content: [{ type: 'image', mimeType: 'image/png', data: noise(1480) }] })`,
  '12 images': `({ content: Array.from({ length: 12 }, () => ({ type: 'image', mimeType: 'image/png', data: noise(427) })) })`,
};

const HELPERS = `
  const records = () => Array.from({ length: 1e5 }, (_, id) => (
    { id, name: 'Product ' + id, price: id / 4, tags: ['kitchen', 'steel'], stock: { count: 3 } }
  ));
  function noise(side) {
    const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
    const image = new ImageData(side, side);
    image.data.forEach((_, index) => (image.data[index] = index % 4 === 3 ? 255 : Math.random() * 256));
    canvas.getContext('2d').putImageData(image, 0, 0);
    return canvas.toDataURL().split(',')[1];
  }`;

/** Unfolds a row, scrolls the result to its end, and searches it. */
async function browse({ frame, keyboard }) {
  await frame.evaluate(async () => {
    document.querySelector('[data-result] [aria-expanded="false"]')?.click();
    for (let step = 1; step <= 30; step++) {
      for (const pane of document.querySelectorAll('.call-columns, [data-result]')) {
        pane.scrollTop = (pane.scrollHeight * step) / 30;
      }
      await new Promise(requestAnimationFrame);
    }
  });
  const search = await frame.$('[aria-label="Search the result"]');
  if (!search) return;
  await search.focus();
  await keyboard.sendCharacter('0');
  await frame.waitForFunction(() => document.querySelector('.result-bar [role="status"]').textContent);
}

async function measure(browser, site, shape) {
  const page = await browser.newPage();
  await page.goto(
    site.page(`<script>${HELPERS}; const value = ${shape}; add('look', { execute: () => value })</script>`),
  );
  const panel = await openPanel(page);
  await panel.select('look');
  await panel.find('Run');
  // The panel's own start is not what is measured.
  await new Promise((resolve) => setTimeout(resolve, 1_000));
  const longestTask = await watchLongTasks(panel.frame);
  const start = performance.now();
  await panel.press('Run');
  await panel.frame.waitForSelector('.result-value[aria-busy="false"]');
  const opened = performance.now() - start;
  await browse(panel);
  const longest = await longestTask();
  await page.close();
  return { opened, longest };
}

export default async function measureResults() {
  using site = await startSite();
  await using browser = await launchOffline();
  const rows = [];
  for (const [name, shape] of Object.entries(SHAPES)) {
    const tasks = [];
    const opened = await medianOf(RUNS, async () => {
      const { opened, longest } = await measure(browser, site, shape);
      tasks.push(round(longest));
      return opened;
    });
    rows.push({
      '10 MB result': name,
      'Run to tree, ms': opened,
      'longest task of each run, ms (0: under 50)': tasks.join(', '),
    });
  }
  return rows;
}
