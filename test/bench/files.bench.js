import { mkdtempDisposable, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { launchOffline, openPanel } from '../support/devtools.js';
import { startSite } from '../support/site.js';
import { exportFrom, importInto } from '../support/transfers.js';
import { median, round, watchLongTasks } from './timing.js';
import { WORKLOAD } from './workload.js';

const RUNS = 3;
const SESSIONS = [
  { tools: 20, calls: 50, characters: 600 },
  { tools: 10_000, calls: 50_000, characters: 600 },
  { tools: 20, calls: 5, characters: 10_000_000 },
];

/** Records, so that the search for secrets has keys and addresses to look at. */
const LISTER = `<script>
  async function listMany(calls, characters) {
    const list = Array.from({ length: characters / 100 }, (_, id) => (
      { id, name: 'Product ' + id, link: 'https://shop.example/item?colour=red&size=' + id, price: id / 4 }
    ));
    await add('list_products', { execute: () => list });
    const [lister] = await context.getTools();
    for (let page = 0; page < calls; page++) await context.executeTool(lister, { page });
  }
</script>`;

/** `reset` is not timed. */
async function timed(panel, work, reset) {
  const longestTask = await watchLongTasks(panel.frame);
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
    await sleep(500);
    await reset?.();
  }
  return { ms: median(times), 'longest task (0: under 50)': await longestTask() };
}

async function measureSession(browser, url, folder, { tools, calls, characters }) {
  const page = await browser.newPage();
  await page._client().send('WebMCP.disable');
  await page.goto(url);
  const panel = await openPanel(page);
  await page.evaluate(`listMany(${calls}, ${characters})`);
  await page.evaluate(`addTools(${tools - 1})`);
  await panel.frame.waitForSelector(`[data-tool-count="${tools}"]`);
  await sleep(5_000);
  const session = `${tools} tools, ${calls} results of ${characters}`;
  const rows = [];
  let file;
  for (const work of ['Tools as JSON', 'Findings as Markdown', 'Whole recording']) {
    const times = await timed(panel, async () => (file = await exportFrom(panel, work, folder)));
    rows.push({ session, work, MB: round((await stat(file)).size / 1e6), ...times });
  }
  const open = async () => {
    await importInto(panel, file);
    await panel.frame.waitForSelector('.notices .link');
  };
  rows.push({
    session,
    work: 'Import',
    ...(await timed(panel, open, () => panel.press('Back to the page'))),
  });
  await page.close();
  return rows;
}

export default async function measure() {
  await using folder = await mkdtempDisposable(path.join(tmpdir(), 'webmcp-bench-'));
  using site = await startSite();
  await using browser = await launchOffline({ protocolTimeout: 300_000 });
  const url = site.page(WORKLOAD + LISTER);
  const rows = [];
  for (const session of SESSIONS) rows.push(...(await measureSession(browser, url, folder.path, session)));
  return rows;
}
