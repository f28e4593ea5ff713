import { afterAll, afterEach, beforeAll } from 'vitest';
import { launchOffline, openPanel, showPanel, unloadExtension } from './devtools.js';
import { startSite } from './site.js';

/** One browser and one site for a test file, or a `describe`. Pages close after each test. */
export function useBrowser(options) {
  const pages = [];
  const urlOf = (content) => (/^[a-z-]+:/.test(content) ? content : lab.site.page(content));
  let inspected;
  let spare;

  async function putAside({ page, panel: { devtools } }) {
    const loadExtension = await unloadExtension(devtools);
    await page.goto('about:blank');
    await devtools.setViewport(null);
    await devtools.emulateMediaFeatures();
    spare = { page, devtools, loadExtension };
  }

  async function inspectInSpare(content) {
    const { page, devtools, loadExtension } = spare;
    spare = undefined;
    pages.push(page);
    await page.goto(urlOf(content));
    await loadExtension();
    return { page, panel: await showPanel(devtools) };
  }

  async function inspectInNewTab(content) {
    const page = await lab.visit(content);
    return { page, panel: await openPanel(page) };
  }

  const lab = {
    /** `content` is a URL, or HTML to serve after the prelude. */
    async visit(content) {
      const page = await lab.browser.newPage();
      pages.push(page);
      await page.goto(urlOf(content));
      return page;
    },
    /** Loads a page, then starts the extension in its DevTools and shows our panel. */
    async inspect(content) {
      inspected = await (spare ? inspectInSpare(content) : inspectInNewTab(content));
      return inspected;
    },
  };
  beforeAll(async () => {
    lab.site = await startSite();
    lab.browser = await launchOffline(options);
  });
  afterEach(async ({ task }) => {
    const isSound = task.result.state === 'pass' && inspected?.panel.devtools.isClosed() === false;
    if (isSound) await putAside(inspected);
    inspected = undefined;
    for (const page of pages.splice(0)) if (page !== spare?.page && !page.isClosed()) await page.close();
    lab.site.requests.length = 0;
  });
  afterAll(async () => {
    await lab.browser?.close();
    lab.site.close();
  });
  return lab;
}

/** Calls a tool as an agent does, from outside the page. Resolves to a function that cancels the call. */
export async function callAsAgent(page, toolName, input = {}) {
  const client = await page.createCDPSession();
  await client.send('WebMCP.enable');
  const { frameTree } = await client.send('Page.getFrameTree');
  const { invocationId } = await client.send('WebMCP.invokeTool', {
    frameId: frameTree.frame.id,
    toolName,
    input,
  });
  return () => client.send('WebMCP.cancelInvocation', { invocationId });
}
