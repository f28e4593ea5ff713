import { fileURLToPath } from 'node:url';
import { launchBrowser } from '../../src/cli/launch.ts';
import { Panel } from './panel.js';

export const EXTENSION_DIR = fileURLToPath(new URL('../../dist', import.meta.url));

/** A browser with the built extension that reaches nothing but this machine. `*.test` is this machine too. */
export function launchOffline({ args = [], ...options } = {}) {
  const hosts = 'MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1';
  return launchBrowser({
    extensionDir: EXTENSION_DIR,
    protocolTimeout: 60_000,
    args: [`--host-resolver-rules=${hosts}`, ...args],
    ...options,
  });
}

// As text, because the test runner rewrites `import()` in functions.
const FIND_PANEL = `import('./ui/legacy/legacy.js').then((ui) => {
  const view = ui.InspectorView.InspectorView.maybeGetInspectorViewInstance();
  const id = view?.tabbedPane.tabIds().find((tab) => /^chrome-extension:.*WebMCP$/.test(tab));
  if (!id) return false;
  ui.DockController.DockController.instance().setDockSide('undocked');
  globalThis.ours = { ui, view, id };
  return true;
}, () => false)`;

/** Opens the real DevTools window of a page, and waits until it knows our panel. Nothing is shown yet. */
export async function openDevTools(page) {
  const devtools = await page.openDevTools();
  await devtools.waitForFunction(FIND_PANEL, { polling: 25 });
  return devtools;
}

export async function showPanel(devtools) {
  await devtools.evaluate(() => globalThis.ours.view.showPanel(globalThis.ours.id));
  const frame = await devtools.waitForFrame((candidate) => candidate.url().endsWith('/panel/panel.html'));
  await frame.waitForSelector('[data-call-count]');
  return new Panel(frame, devtools);
}

export const openPanel = async (page) => showPanel(await openDevTools(page));
