import type { Page } from 'puppeteer-core';

// DevTools offers no API that selects an extension's panel, so this uses its own modules.
const SHOW_PANEL = `import('./ui/legacy/legacy.js').then(({ InspectorView }) => {
  const view = InspectorView.InspectorView.maybeGetInspectorViewInstance();
  const id = view?.tabbedPane.tabIds().find((tab) => /^chrome-extension:.*WebMCP$/.test(tab));
  return id !== undefined && view.showPanel(id).then(() => true);
}).catch(() => false)`;

/** Opens DevTools on a page. Resolves to whether our panel could be brought to the front. */
export async function openOnPanel(page: Page): Promise<boolean> {
  try {
    const devtools = await page.openDevTools();
    await devtools.waitForFunction(SHOW_PANEL, { polling: 100, timeout: 10_000 });
    return true;
  } catch {
    return false;
  }
}
