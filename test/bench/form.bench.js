import { launchOffline, openPanel } from '../support/devtools.js';
import { startSite } from '../support/site.js';
import { medianOf } from './timing.js';

const RUNS = 7;
const KINDS = [
  { type: 'string', maxLength: 40 },
  { type: 'integer', minimum: 0, maximum: 9 },
  { type: 'boolean' },
  { enum: ['small', 'medium', 'large'] },
  { type: ['string', 'null'], format: 'date' },
];

/** No two are alike, so nothing is cached from one run to the next. */
function schemaOf(fields, run) {
  const entries = Array.from({ length: fields }, (_, index) => [
    `field_${run}_${index}`,
    { ...KINDS[index % KINDS.length], description: `What goes into field ${index}.` },
  ]);
  return { type: 'object', properties: Object.fromEntries(entries), required: [`field_${run}_0`] };
}

/** Runs in the panel: the time from an action to the end of the frame that shows it, less the wait for that frame. */
async function timeToPaint(action, selector) {
  const element = document.querySelector(selector);
  if (action === 'type') element.focus();
  await new Promise((resolve) => setTimeout(resolve, 200));
  await new Promise(requestAnimationFrame);
  const start = performance.now();
  if (action === 'type') document.execCommand('insertText', false, 'x');
  else element.click();
  await new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage('');
  });
  return { ms: performance.now() - start, controls: document.querySelectorAll('.schema-form [name]').length };
}

export default async function measure() {
  using site = await startSite();
  await using browser = await launchOffline();
  const page = await browser.newPage();
  await page.goto(site.page(''));
  const panel = await openPanel(page);
  await panel.resize({});
  const rows = [];
  for (const fields of [10, 200]) {
    const time = async (action, selector) => {
      const { ms, controls } = await panel.frame.evaluate(timeToPaint, action, selector);
      if (controls !== fields) throw new Error(`${controls} of ${fields} fields were drawn.`);
      return ms;
    };
    const opening = await medianOf(RUNS, async (run) => {
      const name = `form_${fields}_${run}`;
      await page.evaluate(
        (name, inputSchema) => globalThis.add(name, { inputSchema }),
        name,
        schemaOf(fields, run),
      );
      await panel.frame.waitForSelector(`[data-tool="${name}"]`);
      if (await panel.has('Close the tool')) await panel.press('Close the tool');
      return time('click', `[data-tool="${name}"]`);
    });
    const keystroke = await medianOf(RUNS * 3, () => time('type', '.schema-form input'));
    rows.push({
      fields,
      'tool selected, until painted (ms)': opening,
      'keystroke, until painted (ms)': keystroke,
    });
  }
  return rows;
}
