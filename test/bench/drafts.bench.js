import { registrationCode } from '../../src/codegen/registration.ts';
import { launchOffline, openPanel } from '../support/devtools.js';
import { startSite } from '../support/site.js';
import { medianOf } from './timing.js';

function toolWith(count) {
  const parameter = (index) => [
    `guest${index}`,
    { type: 'string', maxLength: 80, description: `Who sleeps in bed ${index}.` },
  ];
  const properties = Object.fromEntries(Array.from({ length: count }, (_, index) => parameter(index)));
  return {
    name: 'find_rooms',
    description: 'Finds free hotel rooms.',
    inputSchema: { type: 'object', properties },
  };
}

/** Types at the start of a frame, and resolves just after that frame's paint, with the checker's run in it. */
function timeKeystroke(field) {
  return new Promise((resolve) =>
    requestAnimationFrame(() => {
      const start = performance.now();
      field.value += 'a';
      field.dispatchEvent(new InputEvent('input', { bubbles: true }));
      const channel = new MessageChannel();
      channel.port1.onmessage = () => resolve(performance.now() - start);
      channel.port2.postMessage('');
    }),
  );
}

async function measure(browser, site, count) {
  const tool = toolWith(count);
  const page = await browser.newPage();
  await page.goto(site.page(`<script>add('', ${JSON.stringify(tool)})</script>`));
  const panel = await openPanel(page);
  await panel.resize({});
  await panel.select(tool.name);
  await panel.press('Copy the tool as code');
  await panel.press('Start a draft from this tool');
  const typeIn = async (name) => {
    const field = await panel.find(name, 'textbox');
    return medianOf(21, () => field.evaluate(timeKeystroke));
  };
  const row = {
    parameters: count,
    'a key in the description, ms': await typeIn('What it does'),
    'a key in a parameter, ms': await typeIn('Description of guest0'),
    'writing the TypeScript, ms': await medianOf(9, () => {
      const fresh = toolWith(count);
      const start = performance.now();
      registrationCode('typescript', fresh);
      return performance.now() - start;
    }),
  };
  await page.close();
  return row;
}

export default async function () {
  using site = await startSite();
  await using browser = await launchOffline();
  const rows = [];
  for (const count of [5, 200, 2_000]) rows.push(await measure(browser, site, count));
  return rows;
}
