import { setTimeout as sleep } from 'node:timers/promises';
import { launchOffline, openPanel } from '../support/devtools.js';
import { startSite } from '../support/site.js';
import { WORKLOAD } from './workload.js';
import { median, round, watchLongTasks, watchPaint } from './timing.js';

const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 5);
const REST_MS = 700;

// Chrome's pane is reached through the front end's own modules, and read by its English labels.
const SHOW_CHROMES_PANE = `(async () => {
  const ui = await import('./ui/legacy/legacy.js');
  ui.DockController.DockController.instance().setDockSide('undocked');
  await ui.ViewManager.ViewManager.instance().showView('resources');
  const { ResourcesPanel } = await import('./panels/application/application.js');
  ResourcesPanel.ResourcesPanel.instance().sidebar.webMcpTreeElement.select();
})()`;

/** Its grid draws only the rows in view and lags behind its footer, so both must have caught up. */
function chromeShowsCalls(count) {
  const footer = [...globalThis.pane.getElementsByClassName('toolbar-text')].map((item) => item.textContent);
  const figure = (label) => Number(footer.find((text) => text.includes(label))?.replace(/\D/g, ''));
  if (figure('Total calls') !== count || figure('In Progress') !== 0) return false;
  const grid = globalThis.pane.querySelector('devtools-data-grid').shadowRoot;
  const rows = [...grid.querySelectorAll('.data-grid-data-grid-node')];
  if (rows.length === 0 || rows.some((row) => row.textContent.includes('In Progress'))) return false;
  const fillers = [...grid.querySelectorAll('.data-grid-filler-row')];
  const undrawn = fillers.reduce((sum, filler) => sum + (parseFloat(filler.style.height) || 0), 0);
  return rows.length + Math.round(undrawn / rows[0].getBoundingClientRect().height) === count;
}

const SIDES = {
  chrome: {
    async open(page) {
      const devtools = await page.openDevTools();
      await devtools.waitForSelector('pierce/.main-tabbed-pane');
      await devtools.evaluate(SHOW_CHROMES_PANE);
      await (
        await devtools.waitForSelector('pierce/.webmcp-view')
      ).evaluate((view) => void (globalThis.pane = view));
      return devtools;
    },
    showsTools: (count) => globalThis.pane.getElementsByClassName('tool-item').length === count,
    showsCalls: chromeShowsCalls,
  },
  ours: {
    open: async (page) => (await openPanel(page)).frame,
    showsTools: (count) => document.querySelector(`[data-tool-count="${count}"] [data-tool]`) !== null,
    showsCalls: (count) =>
      document.querySelector(`[data-call-count="${count}"] [data-call]`) &&
      !document.querySelector('[data-status="running"]'),
  },
};

/** One pass over all the work, in a new tab. Each step of the page resolves to the time that it counts from. */
async function measure(browser, url, side) {
  const page = await browser.newPage();
  // Puppeteer listens to WebMCP on every page, which would be a third inspector.
  await page._client().send('WebMCP.disable');
  await page.goto(url);
  const frame = await side.open(page);
  await sleep(REST_MS * 2);
  const longestTask = await watchLongTasks(frame);
  const time = async (isShown, count, step) => {
    await sleep(REST_MS);
    const shown = await watchPaint(frame, isShown, count);
    const start = await page.evaluate(step);
    return (await shown()) - start;
  };
  const times = {};
  times['1 tool, until listed'] = await time(side.showsTools, 1, 'addAnswerer()');
  times['1 small call, until logged'] = await time(side.showsCalls, 1, 'callOnce(10)');
  times['100 tools, until listed'] = await time(side.showsTools, 101, 'addTools(100)');
  await time(side.showsTools, 1, 'removeTools()');
  times['1,000 tools, until listed'] = await time(side.showsTools, 1001, 'addTools(1000)');
  await time(side.showsTools, 1, 'removeTools()');
  times['last of 1,000 calls, until logged'] = await time(side.showsCalls, 1001, 'callMany(1000)');
  times["the page's own time for 1,000 calls"] = await page.evaluate('pageTime');
  times['a call with a 10 MB result, until logged'] = await time(side.showsCalls, 1002, 'callOnce(1e7)');
  times['the small call after it'] = await time(side.showsCalls, 1003, 'callOnce(10)');
  times['longest task (0: none reached 50 ms)'] = await longestTask();
  await page.close();
  return times;
}

export default async function () {
  using site = await startSite();
  const url = site.page(WORKLOAD);
  await using browser = await launchOffline();
  // Chrome's pane is timed with no help or hindrance from our recording.
  await using bare = await launchOffline({ extensionDir: undefined });
  const runs = { chrome: [], ours: [] };
  for (let turn = 0; turn < ROUNDS; turn++) {
    runs.chrome.push(await measure(bare, url, SIDES.chrome));
    runs.ours.push(await measure(browser, url, SIDES.ours));
  }
  return Object.keys(runs.ours[0]).map((work) => {
    const [chrome, ours] = [runs.chrome, runs.ours].map((times) => median(times.map((time) => time[work])));
    return {
      work,
      "Chrome's pane, ms": chrome,
      'ours, ms': ours,
      'times faster': ours ? round(chrome / ours) : '',
    };
  });
}
