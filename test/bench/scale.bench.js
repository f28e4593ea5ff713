import { setTimeout as sleep } from 'node:timers/promises';
import { launchOffline, openDevTools, openPanel, showPanel } from '../support/devtools.js';
import { startSite } from '../support/site.js';
import { medianOf, round, watchLongTasks, watchPaint } from './timing.js';
import { WORKLOAD } from './workload.js';

const showsTools = (count) => document.querySelector(`[data-tool-count="${count}"] [data-tool]`) !== null;
const showsCalls = (count) => document.querySelector(`[data-call-count="${count}"]`) !== null;

/** The heap that the recording and the panel share. */
async function heapMegabytes(panel) {
  await panel.frame.client.send('HeapProfiler.collectGarbage');
  return round((await panel.frame.client.send('Runtime.getHeapUsage')).usedSize / 1e6);
}

async function timed(panel, isShown, argument, act) {
  const shown = await watchPaint(panel.frame, isShown, argument);
  const start = await act();
  return (await shown()) - start;
}

const inPanel = (panel, act, argument) => async () =>
  panel.frame.evaluate(
    `(() => { const start = Date.now(); (${act})(${JSON.stringify(argument)}); return start; })()`,
  );

function typeInto([label, text]) {
  const input = document.querySelector(`[aria-label="${label}"]`);
  input.value = text;
  input.dispatchEvent(new Event('input', { bubbles: true }));
}

async function withPanel(browser, url, measure) {
  const page = await browser.newPage();
  await page._client().send('WebMCP.disable');
  await page.goto(url);
  const panel = await openPanel(page);
  await sleep(1_500);
  const rows = await measure(page, panel, await heapMegabytes(panel), await watchLongTasks(panel.frame));
  await page.close();
  return rows;
}

const manyTools = (count) => async (page, panel, heapBefore, longestTask) => {
  const listed = await timed(panel, showsTools, count, () => page.evaluate(`addTools(${count})`));
  await sleep(1_500 + count / 4);
  const filtered = await timed(
    panel,
    showsTools,
    1,
    inPanel(panel, typeInto, ['Filter tools', `_${count - 1}`]),
  );
  const openFindings = inPanel(panel, () => document.querySelectorAll('[role="tab"]')[1].click());
  const findings = await timed(
    panel,
    () => document.querySelector('[data-finding]') !== null,
    undefined,
    openFindings,
  );
  const longest = await longestTask();
  return [
    {
      work: `${count} tools, until listed`,
      ms: listed,
      'longest task': longest,
      'heap, MB': round((await heapMegabytes(panel)) - heapBefore),
    },
    { work: `filtering ${count} tools`, ms: filtered },
    { work: `opening the findings of ${count} tools`, ms: findings },
  ];
};

const manyCalls = (count) => async (page, panel, heapBefore, longestTask) => {
  await page.evaluate('addAnswerer()');
  const logged = await timed(panel, showsCalls, count, async () => {
    const start = Date.now();
    for (let made = 0; made < count; made += 10_000) await page.evaluate('callMany(10_000)');
    return start;
  });
  await sleep(1_500);
  const isEmpty = () => document.querySelector('[data-call]') === null;
  const filtered = await timed(
    panel,
    isEmpty,
    undefined,
    inPanel(panel, typeInto, ['Filter calls', 'nothing']),
  );
  const longest = await longestTask();
  return [
    {
      work: `${count} calls, first to last logged`,
      ms: logged,
      'longest task': longest,
      'heap, MB': round((await heapMegabytes(panel)) - heapBefore),
    },
    { work: `filtering ${count} calls`, ms: filtered },
  ];
};

const navigations = (url) => async (page, panel, heapBefore) => {
  const rows = [];
  for (let done = 1; done <= 200; done++) {
    await page.goto(`${url}?${done}`);
    await page.evaluate('addTools(20)');
    await panel.frame.waitForSelector('[data-tool-count="20"]');
    if (done % 100 === 0)
      rows.push({
        work: `after ${done} navigations, 20 tools each`,
        'heap, MB': round((await heapMegabytes(panel)) - heapBefore),
      });
  }
  return rows;
};

/** From the click on the panel's tab to the painted list. */
async function firstShown(browser, url) {
  const page = await browser.newPage();
  await page.goto(url);
  await page.evaluate('addTools(20)');
  const devtools = await openDevTools(page);
  await sleep(1_500);
  await devtools.evaluate(`ours.shownAt = Date.now(), ours.view.showPanel(ours.id)`);
  await sleep(1_000);
  const { frame } = await showPanel(devtools);
  const painted = await frame.evaluate(
    () => performance.timeOrigin + performance.getEntriesByName('first-contentful-paint')[0].startTime,
  );
  const ms = painted - (await devtools.evaluate('ours.shownAt'));
  await page.close();
  return ms;
}

/** Script time of the two content scripts in one frame, from Chrome's trace, with DevTools closed. */
async function contentScriptCost(browser, site) {
  const frames = 40;
  const page = await browser.newPage();
  await page.tracing.start({ categories: ['devtools.timeline'] });
  await page.goto(
    site.route('/frames', {
      body: `<iframe src="${site.route('/frame', { body: '<p>Frame' })}"></iframe>`.repeat(frames - 1),
    }),
  );
  const { traceEvents } = JSON.parse(new TextDecoder().decode(await page.tracing.stop()));
  await page.close();
  const ours = traceEvents.filter(
    ({ name, args }) => name === 'EvaluateScript' && args.data?.url?.startsWith('chrome-extension:'),
  );
  return ours.reduce((sum, { tdur, dur }) => sum + (tdur ?? dur), 0) / 1_000 / (ours.length / 2);
}

export default async function () {
  using site = await startSite();
  const url = site.page(WORKLOAD);
  await using browser = await launchOffline();
  const rows = [
    {
      work: "the content scripts' time in a frame's load",
      ms: await medianOf(5, () => contentScriptCost(browser, site)),
    },
    { work: 'the panel, first shown until painted', ms: await medianOf(5, () => firstShown(browser, url)) },
  ];
  for (const measure of [
    manyTools(1_000),
    manyTools(10_000),
    manyCalls(10_000),
    manyCalls(100_000),
    navigations(url),
  ]) {
    rows.push(...(await withPanel(browser, url, measure)));
  }
  return rows;
}
