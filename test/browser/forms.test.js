import { expect, test } from 'vitest';
import { callAsAgent, useBrowser } from '../support/browser.js';
import { openPanel } from '../support/devtools.js';

const lab = useBrowser();
const form = (attributes = '') => `<form toolname="pick_desk" tooldescription="Picks a desk." ${attributes}>
  <label>Desk <input name="desk"></label><button>Pick</button></form>`;
const RESPONDS = `onsubmit="event.preventDefault(); event.respondWith(Promise.resolve({ picked: this.desk.value }))"`;

test('a form is listed with its schema, follows the page, and can be revealed', async () => {
  const { page, panel } = await lab.inspect(form());
  await panel.select('pick_desk');
  expect(await panel.text('.parameters')).toContain('desk');
  await page.evaluate(
    `document.forms[0].insertAdjacentHTML('beforeend', '<input name="floor" type="number">')`,
  );
  await expect.poll(() => panel.text('.parameters')).toContain('floor');
  await panel.press('Reveal the form');
  await expect.poll(() => panel.devtools.evaluate('ours.view.tabbedPane.selectedTabId')).toBe('elements');
  await page.evaluate('document.forms[0].remove()');
  await expect.poll(() => panel.frame.evaluate('inspector.recording.tools.list.length')).toBe(0);
});

test('a form that waits for a person says so, can be aborted, and ends when submitted', async () => {
  const { page, panel } = await lab.inspect(form(RESPONDS));
  await panel.start('pick_desk', { desk: 'A1' });
  await expect.poll(panel.result).toContain('waiting for you to submit');
  await page.click('button');
  await expect.poll(panel.statuses).toEqual(['ok']);
  await expect.poll(panel.result).toContain('A1');
  await panel.start('pick_desk', { desk: 'B2' });
  await expect.poll(panel.result).toContain('waiting for you to submit');
  await panel.press('Abort');
  await expect.poll(panel.statuses).toEqual(['ok', 'aborted']);
});

test.each(['origin', 'otherOrigin'])(
  'a form that navigates to %s ends with the destination and its JSON-LD',
  async (where) => {
    const next = lab.site.page(
      ['{broken', '{"seat": "window"}']
        .map((text) => `<script type="application/ld+json">${text}</script>`)
        .join(''),
      lab.site[where],
    );
    const { panel } = await lab.inspect(form(`toolautosubmit action="${next}"`));
    expect(await panel.run('pick_desk', { desk: 'C3' })).toBe('ok');
    await expect.poll(panel.result).toContain('window');
    expect(await panel.result()).toContain(`Navigated to ${next}?desk=C3`);
  },
);

test.each([
  ['answers', `toolautosubmit ${RESPONDS}`, 'ok'],
  ['navigates', 'toolautosubmit', 'ok'],
  [
    'submits itself from its handler',
    'toolautosubmit onsubmit="event.preventDefault(); this.submit()"',
    'ok',
  ],
  ['targets the top', 'toolautosubmit target="_top"', 'ok'],
  ['never answers', 'toolautosubmit onsubmit="event.preventDefault()"', 'error'],
])("an agent's call of a form that %s is logged once", async (_, attributes, status) => {
  const { page, panel } = await lab.inspect(form(attributes));
  await expect.poll(panel.tools).toEqual(['pick_desk']);
  await callAsAgent(page, 'pick_desk', { desk: 'D4' });
  await expect.poll(panel.statuses).toEqual([status]);
  await panel.click('[data-call]');
  await expect.poll(() => panel.text('.call-detail')).toContain('"desk":"D4"');
  expect(await panel.callCount()).toBe(1);
});

test("an agent's call that the form refuses ends as an error", async () => {
  const { page, panel } = await lab.inspect(form('toolautosubmit').replace('<input', '<input required'));
  await expect.poll(panel.tools).toEqual(['pick_desk']);
  await callAsAgent(page, 'pick_desk', {});
  await expect.poll(panel.statuses).toEqual(['error']);
});

test("an agent's call of a form that waits for a person runs until it is submitted", async () => {
  const { page, panel } = await lab.inspect(form(RESPONDS));
  await expect.poll(panel.tools).toEqual(['pick_desk']);
  await callAsAgent(page, 'pick_desk', { desk: 'E5' });
  await panel.click('[data-call]');
  await expect.poll(panel.result).toContain('waiting for you to submit');
  await page.evaluate(`document.body.append('A change of the page'), wait(100)`);
  await page.click('button');
  await expect.poll(panel.statuses).toEqual(['ok']);
});

test('a form in a shadow root is a form, also when DevTools is opened again', async () => {
  const { page, panel: first } = await lab.inspect(
    `<div><template shadowrootmode="open">${form(`toolautosubmit ${RESPONDS}`)}</template></div>`,
  );
  await first.select('pick_desk');
  await first.press('Reveal the form');
  await expect.poll(() => first.devtools.evaluate('ours.view.tabbedPane.selectedTabId')).toBe('elements');
  await first.devtools.close();
  const panel = await openPanel(page);
  await expect.poll(panel.tools).toEqual(['pick_desk']);
  await callAsAgent(page, 'pick_desk', { desk: 'F6' });
  await expect.poll(panel.statuses).toEqual(['ok']);
  await panel.click('[data-call]');
  await expect.poll(panel.result).toContain('F6');
});

test('a form without a description is reported until it gets one', async () => {
  const { page, panel } = await lab.inspect('<form toolname="half"></form>');
  await expect.poll(panel.rules).toEqual(['registration-failed']);
  expect(await panel.text('[data-rule]')).toContain('tooldescription');
  await page.evaluate(`document.forms[0].setAttribute('tooldescription', 'Whole now.')`);
  await expect.poll(panel.tools).toEqual(['half']);
  await expect.poll(panel.rules).toEqual([]);
});
