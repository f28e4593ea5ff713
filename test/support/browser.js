import { afterAll, afterEach, beforeAll } from 'vitest';
import { launchOffline, openPanel } from './devtools.js';
import { startSite } from './site.js';

/** One browser and one site for a test file, or a `describe`. Pages close after each test. */
export function useBrowser(options) {
  const pages = [];
  const lab = {
    /** `content` is a URL, or HTML to serve after the prelude. */
    async visit(content) {
      const page = await lab.browser.newPage();
      pages.push(page);
      await page.goto(/^[a-z-]+:/.test(content) ? content : lab.site.page(content));
      return page;
    },
    /** Loads a page, then opens DevTools on our panel. */
    async inspect(content) {
      const page = await lab.visit(content);
      return { page, panel: await openPanel(page) };
    },
  };
  beforeAll(async () => {
    lab.site = await startSite();
    lab.browser = await launchOffline(options);
  });
  afterEach(async () => {
    for (const page of pages.splice(0)) if (!page.isClosed()) await page.close();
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
