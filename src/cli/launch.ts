import path from 'node:path';
import puppeteer, { type Browser, type LaunchOptions } from 'puppeteer-core';
import { findBrowser } from './find-browser.ts';

/** Anything else is puppeteer's own: `executablePath`, `headless`, `userDataDir`, `args`. */
interface BrowserOptions extends LaunchOptions {
  webmcp?: boolean;
  /** An unpacked extension to install. */
  extensionDir?: string;
}

export async function launchBrowser(options: BrowserOptions = {}): Promise<Browser> {
  const { webmcp = true, extensionDir, executablePath = await findBrowser(), args = [], ...rest } = options;
  const browser = await puppeteer.launch({
    executablePath,
    // Extensions install only over a pipe, and a browser on a pipe ends when we do.
    pipe: true,
    enableExtensions: extensionDir !== undefined,
    defaultViewport: null,
    args: [
      // Chrome's sandbox refuses to run as root.
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
      '--disable-component-update',
      '--window-size=1400,900',
      `--${webmcp ? 'enable' : 'disable'}-features=WebMCP`,
      ...args,
    ],
    ...rest,
  });
  try {
    // Not `enableExtensions: [folder]`: puppeteer does not wait for that install.
    if (extensionDir !== undefined) await browser.installExtension(path.resolve(extensionDir));
  } catch (error) {
    await browser.close();
    throw error;
  }
  return browser;
}
