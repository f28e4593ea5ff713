import { expect } from 'vitest';

export const objectOf = (properties, required = [], more = {}) => ({
  type: 'object',
  properties,
  required,
  ...more,
});

/**
 * Opens the panel on a page whose tool "subject" has `schema` (an object or JSON text) and keeps what it is
 * sent, and selects that tool. `received()` gives those arguments as JSON texts.
 */
export async function inspectSchema(lab, schema, definition = '{}') {
  const text = typeof schema === 'string' ? schema : JSON.stringify(schema);
  const { page, panel } = await lab.inspect(`<script>
    var received = [];
    var schemaText = ${JSON.stringify(text).replaceAll('<', '\\u003c')};
    var execute = (args) => (received.push(JSON.stringify(args)), 'done');
    add('subject', { inputSchema: JSON.parse(schemaText), execute, ...${definition} });
    add('ordinary', { inputSchema: { type: 'object', properties: { word: { type: 'string' } } } });
  </script>`);
  await panel.select('subject');
  const received = () => page.evaluate('received');
  /** Presses a button, and resolves to the arguments that the tool then gets. */
  async function send(button = 'Run') {
    const { length } = await received();
    await panel.press(button);
    await expect.poll(received).toHaveLength(length + 1);
    return JSON.parse((await received()).at(-1));
  }
  return { page, panel, received, send, complaint: () => panel.text('.run-bar [role=status]') };
}

export async function pressRunKeys({ keyboard }) {
  await keyboard.down('Control');
  await keyboard.press('Enter');
  await keyboard.up('Control');
}

export const editorText = async (panel) =>
  (await panel.find('Arguments JSON', 'textbox')).evaluate((editor) => editor.innerText);

/** The argument form, by the pointers that name its controls. */
export function formOf(panel) {
  const control = (pointer) =>
    panel.frame.waitForSelector(`.schema-form [name=${JSON.stringify(pointer)}]`, { timeout: 15_000 });
  return {
    pointers: () => panel.attributes('name', '.schema-form [name]'),
    value: async (pointer) => (await control(pointer)).evaluate(({ value }) => value),
    /** Erases a box, then types key by key. */
    async type(pointer, text, options) {
      await (await control(pointer)).evaluate((box) => (box.focus(), box.select()));
      await panel.keyboard.press('Backspace');
      await panel.keyboard.type(text, options);
    },
    async choose(pointer, label) {
      await (
        await control(pointer)
      ).evaluate((select, wanted) => {
        [...select.options].find(({ text }) => text === wanted).selected = true;
        select.dispatchEvent(new Event('change', { bubbles: true }));
      }, label);
    },
  };
}
