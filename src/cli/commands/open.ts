import { once } from 'node:events';
import type * as Demo from '../../../demo/server.js';
import { startBrowser, urlOf } from '../browser.ts';
import { openOnPanel } from '../devtools.ts';
import { DEFAULT_TIMEOUT_MS, type LaunchOptions } from '../options.ts';
import { extensionFolder, packageUrl } from '../paths.ts';
import { EXIT, interruption, tell } from '../terminal.ts';
import { audit } from './audit.ts';

const { platform, env } = process;
const hasDisplay =
  platform === 'darwin' || platform === 'win32' || Boolean(env.DISPLAY || env.WAYLAND_DISPLAY);

async function auditInstead(url: string, options: LaunchOptions): Promise<void> {
  tell('There is no display to open a browser on. To use the panel in a Chrome of your own:');
  tell('  1. Turn on chrome://flags/#enable-webmcp-testing and restart Chrome.');
  tell(
    `  2. In chrome://extensions, turn on Developer mode and choose "Load unpacked": ${extensionFolder()}`,
  );
  tell('  3. Open DevTools on a page and pick the WebMCP panel.');
  tell('Here is an audit of the page instead.');
  await audit([url], { ...options, format: 'text', failOn: 'never', timeout: DEFAULT_TIMEOUT_MS, wait: 0 });
}

async function show(url: string, options: LaunchOptions): Promise<void> {
  const interrupted = once(interruption(), 'abort');
  const browser = await startBrowser(options, {
    headless: false,
    extensionDir: extensionFolder(),
    // A person uses this browser, and may need to log in with it.
    ignoreDefaultArgs: ['--enable-automation', '--disable-popup-blocking', '--disable-prompt-on-repost'],
  });
  const closed = new Promise((resolve) => browser.once('disconnected', resolve));
  const start = async () => {
    const page = (await browser.pages())[0] ?? (await browser.newPage());
    await page
      .goto(url, { waitUntil: 'domcontentloaded', timeout: DEFAULT_TIMEOUT_MS })
      .catch((cause: Error) => {
        throw new Error(`${url}: It could not be loaded (${cause.message.split(' at ', 1)[0]}).`, { cause });
      });
    if (!(await openOnPanel(page))) tell('Press F12 and pick the WebMCP panel.');
    tell(`Showing ${url}. Close the browser or press Ctrl-C to stop.`);
    await closed;
  };
  try {
    await Promise.race([start(), closed, interrupted]);
    // Here Ctrl-C is the ordinary way out.
    process.exitCode = EXIT.clean;
  } finally {
    await browser.close();
  }
}

export async function open(address: string | undefined, options: LaunchOptions): Promise<void> {
  const present = hasDisplay ? show : auditInstead;
  if (address !== undefined) return present(urlOf(address), options);
  const { startDemo } = (await import(new URL('demo/server.js', packageUrl).href)) as typeof Demo;
  const demo = await startDemo();
  try {
    await present(demo.url, options);
  } finally {
    await demo.close();
  }
}
