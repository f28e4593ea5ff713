import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { formOf, inspectSchema, objectOf } from '../support/runner.js';

const lab = useBrowser();
const SCHEMA = objectOf({ city: { type: 'string' }, days: { type: 'integer', maximum: 7 } }, ['city']);
const outcomes = (panel) => () => panel.attributes('data-outcome');

test('Probe says what it will send, and then how the tool took each', async () => {
  const { panel, received } = await inspectSchema(
    lab,
    SCHEMA,
    `{
    annotations: { readOnlyHint: true },
    execute(args) {
      execute(args);
      if (args.days > 7) return { status: 'error', error: 'days must be 7 or fewer.' };
      if (typeof args.days === 'string' || args.city === 12345) return { error: 'Oops.' };
      return 'Sunny in ' + args.city.trim();
    },
  }`,
  );
  await formOf(panel).type('/city', 'Oslo');
  await panel.press('Probe', 'tab');
  await panel.find('Send 5 calls');
  const planned = await panel.frame.$$eval('.probe-arguments', (all) => all.map((one) => one.textContent));
  expect(planned).toContain('{"city":"Oslo","days":8}');
  expect(await received()).toEqual([]);
  await panel.press('Send 5 calls');
  await expect
    .poll(outcomes(panel))
    .toEqual(['crashed', 'vague error', 'accepted', 'vague error', 'useful error']);
  expect(await received()).toEqual(planned);
  expect(await panel.violations()).toEqual([]);
  await panel.press('crashed');
  await expect.poll(panel.result).toContain('trim');
  await panel.press('Form', 'tab');
  await panel.press('Probe', 'tab');
  await expect.poll(outcomes(panel)).toHaveLength(5);
});

test('a tool that is not read-only needs a confirmation, a silent call times out, and Stop ends it all', async () => {
  const { panel, received } = await inspectSchema(
    lab,
    SCHEMA,
    `{ execute: (args) => (execute(args), new Promise(() => {})) }`,
  );
  await panel.press('Probe', 'tab');
  await panel.press('Send 5 calls');
  await panel.find('Confirm run');
  expect(await received()).toEqual([]);
  await panel.press('Confirm run');
  await expect.poll(panel.statuses, { timeout: 20_000 }).toEqual(['aborted', 'running']);
  expect(await panel.text('.probe-table')).toContain('Aborted after 10 s.');
  await panel.press('Stop probing');
  await expect.poll(outcomes(panel)).toEqual(['no answer', 'no answer']);
  expect(await panel.statuses()).toEqual(['aborted', 'aborted']);
});

test('a form that waits for a person is filled in and never submitted', async () => {
  const { panel } =
    await lab.inspect(`<form toolname="reserve_desk" tooldescription="Reserves a desk." action="/reserved">
    <select name="desk" required><option>a</option><option>b</option></select><input name="who" required><button>Reserve</button></form>`);
  await panel.select('reserve_desk');
  await panel.press('Probe', 'tab');
  await panel.click('.runner .button.primary');
  await panel.press('Confirm run');
  await expect.poll(() => panel.text('.probe-table')).not.toMatch(/not sent|running/);
  expect(new Set(await outcomes(panel)())).toEqual(new Set(['accepted', 'browser refused']));
  expect(lab.site.requests.map(({ path }) => path)).not.toContain('/reserved');
});
