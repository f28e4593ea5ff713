import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { PRELUDE } from '../support/site.js';

const lab = useBrowser();
const whoAmI = (answer, options = '') =>
  `<script>add('who', { execute: async () => '${answer}' }, ${options})</script>`;
const srcdoc = (html) => `<iframe srcdoc="${(PRELUDE + html).replaceAll('"', '&quot;')}"></iframe>`;

test('frames of every kind may share a name, and a run goes to the right one', async () => {
  const { origin, otherOrigin, page: serve } = lab.site;
  const { panel } = await lab.inspect(`${whoAmI('top')}
    <iframe src="${serve(whoAmI('same-origin'))}"></iframe>
    <iframe allow="tools" src="${serve(whoAmI('hidden'), otherOrigin)}"></iframe>
    <iframe allow="tools" src="${serve(whoAmI('exposed', `{ exposedTo: ['${origin}'] }`), otherOrigin)}"></iframe>
    ${srcdoc(whoAmI('first-srcdoc'))}${srcdoc(whoAmI('second-srcdoc'))}`);
  await expect.poll(panel.toolCount).toBe(6);
  expect(await panel.text('[data-tool-count]')).toContain(otherOrigin);
  // This waits until the panel hears the mouse, which a row's own `click` does not.
  await panel.select('who');
  const answers = {};
  for (const row of await panel.frame.$$('[data-tool]')) {
    await row.click();
    expect(await panel.run()).toBe('ok');
    const answer = await panel.frame.evaluate('inspector.recording.calls.list.at(-1).returned.text');
    answers[answer] = await panel.text('.tool-detail');
  }
  expect(Object.keys(answers).sort()).toEqual([
    'exposed',
    'first-srcdoc',
    'hidden',
    'same-origin',
    'second-srcdoc',
    'top',
  ]);
  expect(answers.exposed).toContain(`Exposed to ${origin}`);
  expect(answers.hidden).toContain('Not exposed');
});

test('a frame added later is listed, and its removal ends its call as an error', async () => {
  const { page, panel } = await lab.inspect(`<script>add('stays')</script>`);
  const url = lab.site.page(`<script>add('hang', { execute: () => new Promise(() => {}) })</script>`);
  await page.evaluate((src) => {
    const frame = Object.assign(document.createElement('iframe'), { src });
    document.documentElement.append(frame);
    // Touching the window makes the real document inherit that of the empty one.
    return frame.contentWindow.document.title;
  }, url);
  await expect.poll(panel.tools).toEqual(['stays', 'hang']);
  await panel.start('hang');
  await page.evaluate(`document.querySelector('iframe').remove()`);
  await expect.poll(panel.statuses).toEqual(['error']);
  expect(await panel.result()).toMatch(/frame .* removed/);
  expect(await panel.tools()).toEqual(['stays']);
});

test("a sandboxed frame's tool runs", async () => {
  const { panel } = await lab.inspect(
    `<iframe sandbox="allow-scripts" allow="tools *" src="${lab.site.page(whoAmI('boxed'))}"></iframe>`,
  );
  expect(await panel.run('who')).toBe('ok');
  expect(await panel.result()).toContain('boxed');
});

test.each([
  ['script', whoAmI('no')],
  ['form', '<form toolname="who" tooldescription="Says who."></form>'],
])('a %s in a frame without allow="tools" is reported as refused', async (_, content) => {
  const { panel } = await lab.inspect(
    `<iframe src="${lab.site.page(content, lab.site.otherOrigin)}"></iframe>`,
  );
  await expect.poll(panel.rules).toEqual(['registration-failed']);
  expect(await panel.text('[data-rule]')).toContain('allow="tools"');
});

test("a prerendered page's tools are listed only once it is shown", async () => {
  const next = lab.site.page(`<script>
    const answer = document.prerendering ? 'was prerendered' : 'was loaded';
    add('of_next', { execute: () => answer }); fetch('/prerendered');
  </script>`);
  const { page, panel } = await lab.inspect(`<script>add('of_first')</script><a href="${next}">Next</a>
    <script type="speculationrules">{"prerender": [{"urls": ["${next}"]}]}</script>`);
  await expect.poll(() => lab.site.requests.map(({ path }) => path)).toContain('/prerendered');
  await expect.poll(panel.tools).toEqual(['of_first']);
  await page.evaluate(`document.querySelector('a').click()`);
  await expect.poll(panel.tools).toEqual(['of_next']);
  // Asked through the panel, since Puppeteer may still hold the frame that was replaced.
  expect(await panel.run('of_next')).toBe('ok');
  await expect.poll(panel.result).toContain('was prerendered');
});
