import { createRequire } from 'node:module';
import { readFile } from 'node:fs/promises';

const byName = (role, name) => `::-p-aria([name=${JSON.stringify(name)}][role="${role}"])`;

/** The panel as its user meets it: by names, clicks and keys. */
export class Panel {
  #hearsMouse = false;

  constructor(frame, devtools) {
    this.frame = frame;
    this.devtools = devtools;
    this.keyboard = devtools.keyboard;
  }

  attributes(name, selector = `[${name}]`) {
    return this.frame.$$eval(
      selector,
      (elements, key) => elements.map((element) => element.getAttribute(key)),
      name,
    );
  }

  text = (selector = 'body') => {
    return this.frame.evaluate((wanted) => document.querySelector(wanted)?.innerText ?? '', selector);
  };

  tools = () => this.attributes('data-tool');
  rules = () => this.attributes('data-rule');
  statuses = () => this.attributes('data-status', '[data-call]');
  toolCount = async () => Number(await this.attributes('data-tool-count'));
  callCount = async () => Number(await this.attributes('data-call-count'));
  result = () => this.text('[data-result]');

  find(name, role = 'button') {
    return this.frame.waitForSelector(byName(role, name), { timeout: 15_000 });
  }

  async has(name, role = 'button') {
    return (await this.frame.$(byName(role, name))) !== null;
  }

  async click(selector) {
    // Until its first frames have reached the compositor, the mouse goes past a new panel.
    while (!this.#hearsMouse) {
      await this.frame.hover('.app-bar');
      this.#hearsMouse = await this.frame.evaluate(() => document.body.matches(':hover'));
    }
    await this.frame.locator(selector).setTimeout(15_000).click();
  }

  press(name, role = 'button') {
    return this.click(byName(role, name));
  }

  async select(toolName) {
    await this.click(`[data-tool=${JSON.stringify(toolName)}]`);
    await this.frame.waitForSelector('.tool-detail');
  }

  /** Replaces all text of a text box or editor. */
  async fill(name, text) {
    await (await this.find(name, 'textbox')).focus();
    await this.keyboard.down('Control');
    await this.keyboard.press('a');
    await this.keyboard.up('Control');
    await (text ? this.keyboard.sendCharacter(text) : this.keyboard.press('Backspace'));
  }

  async setArguments(args) {
    await this.press('JSON', 'tab');
    await this.fill('Arguments JSON', typeof args === 'string' ? args : JSON.stringify(args));
  }

  /** Selects a tool and runs it, confirming if the panel asks. Resolves once the log has the call. */
  async start(toolName, args) {
    const before = await this.callCount();
    if (toolName !== undefined) await this.select(toolName);
    if (args !== undefined) await this.setArguments(args);
    await this.press('Run');
    for (const deadline = Date.now() + 15_000; (await this.callCount()) === before;) {
      if (Date.now() > deadline) throw new Error(`No call started. The panel says:\n${await this.text()}`);
      if (await this.has('Confirm run')) await this.press('Confirm run');
    }
  }

  /** Runs a tool to its end, and resolves to its status. */
  async run(toolName, args) {
    await this.start(toolName, args);
    const ended = '[data-call][aria-selected="true"]:not([data-status="running"])';
    const row = await this.frame.waitForSelector(ended, { timeout: 30_000 });
    await this.frame.waitForSelector('[data-result]');
    return row.evaluate((element) => element.dataset.status);
  }

  /** Sets the size of the DevTools window and its theme, "light" or "dark". */
  async resize({ width = 1280, height = 760, theme = 'light' }) {
    await this.devtools.setViewport({ width, height });
    await this.devtools.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: theme }]);
    const isReady = (wanted, across) =>
      document.documentElement.dataset.theme === wanted && innerWidth === across;
    await this.frame.waitForFunction(isReady, { timeout: 15_000 }, theme, width);
  }

  async screenshot(path, look = {}) {
    await this.resize(look);
    await this.frame.evaluate(() => new Promise((resolve) => setTimeout(resolve, 300)));
    await this.devtools.screenshot({ path });
  }

  /** What axe-core finds, one line per element. */
  async violations() {
    await this.frame.evaluate(
      await readFile(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8'),
    );
    const { violations } = await this.frame.evaluate(() => globalThis.axe.run({ iframes: false }));
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 120)} ${failureSummary}`),
    );
  }
}
