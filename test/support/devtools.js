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
    // Puppeteer would follow every file that DevTools and the panel load, which slows both.
    networkEnabled: false,
    issuesEnabled: false,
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

const EXTENSION_SERVER = `import('./panels/common/common.js').then(({ ExtensionServer }) => ExtensionServer.ExtensionServer.instance())`;

/**
 * Takes the extension's pages out of a DevTools window, as closing the window would.
 * Resolves to a function that starts them anew, in about a third of the time of a new window.
 */
export async function unloadExtension(devtools) {
  const server = await devtools.evaluateHandle(EXTENSION_SERVER);
  const extension = await server.evaluate(async ({ clientObjects }) => {
    const { ui, view, id } = globalThis.ours;
    const panel = ui.ViewManager.ViewManager.instance().view(id);
    view.tabbedLocation.removeView(panel);
    (await panel.widget()).element.remove();
    clientObjects.clear();
    const frame = document.querySelector('iframe[data-devtools-extension]');
    frame.remove();
    return { startPage: frame.src, name: frame.dataset.devtoolsExtension };
  });
  return async () => {
    await server.evaluate((instance, info) => instance.addExtensionFrame(info), extension);
    await devtools.waitForFunction(FIND_PANEL, { polling: 10 });
  };
}

export async function showPanel(devtools) {
  await devtools.evaluate(() => globalThis.ours.view.showPanel(globalThis.ours.id));
  const frame = await devtools.waitForFrame((candidate) => candidate.url().endsWith('/panel/panel.html'));
  await frame.waitForSelector('[data-call-count]');
  return new Panel(frame, devtools);
}

export const openPanel = async (page) => showPanel(await openDevTools(page));
