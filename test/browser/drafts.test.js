import { expect, test } from 'vitest';
import { callAsAgent, useBrowser } from '../support/browser.js';
import { openPanel } from '../support/devtools.js';
import { hostileTool } from '../support/hostile-tool.js';

const lab = useBrowser();

const toolsIn = async (frame) =>
  JSON.parse(
    await frame.evaluate(async () =>
      JSON.stringify(
        (await document.modelContext.getTools()).map(
          ({ name, title, description, inputSchema, annotations }) => ({
            name,
            title,
            description,
            inputSchema,
            annotations,
          }),
        ),
      ),
    ),
  );
const namesIn = async (frame) => (await toolsIn(frame)).map(({ name }) => name);
const valueOf = async (panel, name) => (await panel.find(name, 'textbox')).evaluate(({ value }) => value);
const choose = async (panel, name, value) => (await panel.find(name, 'combobox')).select(value);
const alertOf = (panel) => panel.text('.drafts [role=alert]');

async function newDraft(panel, name, does = 'Finds the free hotel rooms in a city') {
  await panel.press('Drafts', 'tab');
  await panel.press('New draft');
  await expect.poll(() => valueOf(panel, 'Name')).toBe('');
  await panel.fill('Name', name);
  await panel.fill('What it does', does);
}

test('a tool is designed, commented on, tried by an agent, updated and withdrawn', async () => {
  const { page, panel } = await lab.inspect('');
  await newDraft(panel, 'button1');
  await expect.poll(panel.rules).toContain('name-vague');
  await panel.fill('Name', 'find_rooms');
  await panel.fill('Call when', 'the user travels');
  await panel.press('Add a parameter');
  await panel.find('Name of parameter1', 'textbox');
  await panel.keyboard.type('city');
  await expect.poll(panel.rules).toEqual(['parameter-undescribed']);
  await panel.fill('Description of city', 'Where to stay.');
  await panel.press('city is required', 'checkbox');
  await panel.fill('Sample result', '{"rooms": ["attic"]}');
  await expect.poll(panel.rules).toEqual([]);

  await panel.press('Go live');
  await expect
    .poll(() => toolsIn(page))
    .toMatchObject([
      {
        name: 'find_rooms',
        description: 'Finds the free hotel rooms in a city. Use it when the user travels.',
        inputSchema: {
          properties: { city: { type: 'string', description: 'Where to stay.' } },
          required: ['city'],
        },
        annotations: { readOnlyHint: true },
      },
    ]);
  await callAsAgent(page, 'find_rooms', { city: 'Oslo' });
  await expect.poll(panel.statuses).toEqual(['ok']);

  await panel.fill('Title', 'Find rooms');
  await panel.press('Update');
  await expect.poll(() => toolsIn(page)).toMatchObject([{ name: 'find_rooms', title: 'Find rooms' }]);
  await panel.fill('Name', 'book_room');
  await choose(panel, 'Kind of effect', 'irreversible');
  await panel.press('Update');
  await expect
    .poll(() => toolsIn(page))
    .toMatchObject([{ name: 'book_room', annotations: { readOnlyHint: false, consequentialHint: true } }]);
  await panel.press('Try it');
  await expect.poll(() => panel.text('[data-tool=book_room]')).toContain('draft');
  expect(await panel.run(undefined, { city: 'Oslo' })).toBe('ok');
  await expect.poll(panel.result).toContain('attic');

  await panel.press('Drafts', 'tab');
  await panel.press('Withdraw');
  await expect.poll(() => namesIn(page)).toEqual([]);
});

test('a draft of a live tool loses nothing, and never takes that tool’s place', async () => {
  const { page, panel } = await lab.inspect('');
  await page.evaluate((json) => globalThis.add('', JSON.parse(json)), JSON.stringify(hostileTool));
  await panel.select(hostileTool.name);
  await panel.press('Copy the tool as code');
  await panel.press('Start a draft from this tool');
  await panel.press('Go live');
  await expect.poll(() => alertOf(panel)).toContain('already has a tool named check_text');

  await panel.fill('Name', 'check_text_2');
  // There and back through the builder, which writes the whole schema anew.
  await panel.press('constructor is required', 'checkbox');
  await panel.press('constructor is required', 'checkbox');
  await panel.press('Go live');
  await expect.poll(() => namesIn(page)).toHaveLength(2);
  const [original, draft] = await toolsIn(page);
  expect(JSON.stringify(draft)).toBe(JSON.stringify({ ...original, name: 'check_text_2' }));
});

test('the builder makes nested parameters, and no slip of a key costs one', async () => {
  const { page, panel } = await lab.inspect('');
  await newDraft(panel, 'find_rooms');
  const add = async (name, button = 'Add a parameter', path = '') => {
    await panel.press(button);
    await panel.find(`Name of ${path}parameter1`, 'textbox');
    await panel.keyboard.type(name);
    await panel.keyboard.press('Tab');
  };
  await add('bed');
  await panel.press('Details of bed');
  await (await panel.find('Choices of bed', 'textbox')).focus();
  await panel.keyboard.type('single\ndouble');
  await add('beds');
  await choose(panel, 'Type of beds', 'array');
  await panel.press('Details of beds');
  await choose(panel, 'Type of beds[]', 'object');
  await add('width', 'Add a parameter to beds[]', 'beds[].');
  await choose(panel, 'Type of beds[].width', 'number');
  await panel.press('Details of beds[].width');
  await (await panel.find('Minimum of beds[].width', 'textbox')).focus();
  await panel.keyboard.type('0.9');
  await choose(panel, 'Type of beds', 'boolean');
  await choose(panel, 'Type of beds', 'array');
  await panel.press('Remove bed');
  await panel.press('Undo the removal');
  await panel.fill('Name of beds', 'bed');
  await expect.poll(() => alertOf(panel)).toContain('Another parameter has this name.');
  for (const theme of ['light', 'dark']) {
    await panel.resize({ theme });
    expect(await panel.violations()).toEqual([]);
  }

  await panel.press('Go live');
  await expect
    .poll(async () => (await toolsIn(page))[0]?.inputSchema.properties)
    .toEqual({
      bed: { type: 'string', enum: ['single', 'double'] },
      beds: {
        type: 'array',
        items: { type: 'object', properties: { width: { type: 'number', minimum: 0.9 } } },
      },
    });
});

test('a draft goes to the chosen frame, which may refuse it', async () => {
  const [allowed, barred] = [
    lab.site.page('', lab.site.otherOrigin),
    lab.site.page('', lab.site.otherOrigin),
  ];
  const { page, panel } = await lab.inspect(
    `<iframe allow="tools" src="${allowed}"></iframe><iframe src="${barred}"></iframe>`,
  );
  await newDraft(panel, 'find_rooms');
  const goLiveIn = async (url) => {
    const option = await panel.frame.waitForSelector(`option::-p-text(${JSON.stringify(url)})`);
    await choose(panel, 'Frame for the draft', await option.evaluate(({ value }) => value));
    await panel.press('Go live');
  };
  await goLiveIn(barred);
  await expect.poll(() => alertOf(panel)).toContain('The page refused the draft.');
  await goLiveIn(allowed);
  await expect
    .poll(() => namesIn(page.frames().find((frame) => frame.url() === allowed)))
    .toEqual(['find_rooms']);
  expect(await namesIn(page)).toEqual([]);
  await page.reload();
  await panel.find('Go live');
});

test('drafts outlast DevTools, half-written JSON too, and leave the page with it', async () => {
  const { page, panel } = await lab.inspect('');
  await newDraft(panel, 'find_kept_rooms');
  await panel.press('Go live');
  await expect.poll(() => namesIn(page)).toEqual(['find_kept_rooms']);
  await panel.fill('Sample result', '{"half": tru');
  await panel.press('Update');
  await expect.poll(() => alertOf(panel)).toContain('Sample result: Line 1');

  const other = (await lab.inspect('')).panel;
  await other.press('Drafts', 'tab');
  await expect.poll(() => valueOf(other, 'Name')).toBe('find_kept_rooms');
  const words = 'typed as fast as the keys can be sent, while storage echoes each of them';
  await (await panel.find('Limitations', 'textbox')).focus();
  await panel.keyboard.type(words);
  await expect.poll(() => valueOf(other, 'Limitations')).toBe(words);

  await panel.devtools.close();
  await expect.poll(() => namesIn(page)).toEqual([]);
  const reopened = await openPanel(await lab.visit(''));
  await reopened.press('Drafts', 'tab');
  expect(await valueOf(reopened, 'Limitations')).toBe(words);
  await expect.poll(() => reopened.text('.draft-form')).toContain('{"half": tru');
});

test('deleting a draft withdraws it, and can be undone', async () => {
  const { page, panel } = await lab.inspect('');
  await newDraft(panel, 'find_deleted_rooms');
  await panel.press('Go live');
  await expect.poll(() => namesIn(page)).toHaveLength(1);
  await panel.press('Delete the draft');
  await expect.poll(() => namesIn(page)).toEqual([]);
  await panel.press('Undo');
  await expect.poll(() => valueOf(panel, 'Name')).toBe('find_deleted_rooms');
});

test('with a full storage the user is told, and what was typed stays', async () => {
  const { panel } = await lab.inspect('');
  await newDraft(panel, 'find_rooms');
  await panel.frame.evaluate(async () => {
    const { local } = globalThis.chrome.storage;
    await local.set({ filler: 'x'.repeat(local.QUOTA_BYTES - (await local.getBytesInUse()) - 500) });
  });
  await panel.fill('Limitations', 'long '.repeat(200));
  await expect.poll(() => panel.text()).toContain('The storage is full');
  expect(await valueOf(panel, 'Limitations')).toHaveLength(1_000);
  await panel.frame.evaluate(() => globalThis.chrome.storage.local.remove('filler'));
});
