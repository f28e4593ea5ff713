import { existsSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import puppeteer, { type Browser } from 'puppeteer-core';
import { findBrowser } from './find-browser.ts';
import { inTime } from './in-time.ts';
import { launchBrowser } from './launch.ts';
import type { LaunchOptions, PageOptions } from './options.ts';
import { ignoreGone } from './tab/frame-links.ts';
import { Tab } from './tab/tab.ts';
import { interruption } from './terminal.ts';

/** What went wrong with one page, and need not with the next. */
export class PageError extends Error {}

/** Lends a new tab, which is closed afterwards. An isolated one starts with no cookies or storage. */
export type WithTab = <Result>(
  url: string,
  use: (tab: Tab, notes: string[]) => Promise<Result>,
  options?: { isIsolated: boolean },
) => Promise<Result>;

/** Reads an address as people type it: a URL, a file, or a host with no scheme. */
export function urlOf(address: string): string {
  if (!address.includes('://') && existsSync(address)) return pathToFileURL(address).href;
  const isLocal = /^(?:(?:[\w-]+\.)*localhost|127\.[\d.]+|\[::1\])(?:[:/]|$)/i.test(address);
  const isHost = /^(?![\w-]+\.html?$)[\w-]+(?:\.[\w-]+)+(?::\d+)?(?:[/?]|$)/.test(address);
  const url = isLocal ? `http://${address}` : isHost ? `https://${address}` : address;
  if (/^(?:https?|file):/i.test(url) && URL.canParse(url)) return new URL(url).href;
  throw new Error(`${address} is neither an http, https or file URL, nor a file.`);
}

/** The browser's own errors run to many lines of its log. */
const firstLineOf = (error: unknown) => String((error as Error).message).split('\n', 1)[0];

export async function startBrowser(
  { profile, browserArg: args }: LaunchOptions,
  more: Parameters<typeof launchBrowser>[0],
): Promise<Browser> {
  const executablePath = await findBrowser();
  const userDataDir = profile && path.resolve(profile);
  // Left to puppeteer, a signal would end the process before a running tool is aborted.
  const signals = { handleSIGINT: false, handleSIGTERM: false, handleSIGHUP: false };
  return launchBrowser({ executablePath, userDataDir, args, ...signals, ...more }).catch((cause) => {
    const hint = profile ? ' Is its profile open in another browser?' : '';
    throw new Error(`The browser ${executablePath} did not start (${firstLineOf(cause)}).${hint}`, { cause });
  });
}

function connectTo(address: string, ms: number, signal: AbortSignal): Promise<Browser> {
  const url = /^\d+$/.test(address) ? `http://127.0.0.1:${address}` : address;
  const endpoint = /^wss?:/.test(url) ? { browserWSEndpoint: url } : { browserURL: urlOf(url) };
  // The user's own tabs are none of our business.
  const targetFilter = (target: { type(): string }) => target.type() === 'browser';
  const connecting = puppeteer.connect({ ...endpoint, targetFilter, defaultViewport: null });
  return inTime(connecting, ms, signal, 'No answer').catch((cause) => {
    throw new Error(`No browser answers at ${url}. Start it with --remote-debugging-port.`, { cause });
  });
}

async function lendTabs(browser: Browser, options: PageOptions, interrupted: AbortSignal): Promise<WithTab> {
  const root = await browser.target().createCDPSession();
  const lost = new AbortController();
  browser.once('disconnected', () => lost.abort(new Error('The browser was closed.')));
  const signal = AbortSignal.any([interrupted, lost.signal]);
  const hasLogins = options.connect !== undefined || options.profile !== undefined;

  return async (url, use, { isIsolated } = { isIsolated: false }) => {
    signal.throwIfAborted();
    const context = isIsolated && !hasLogins ? await root.send('Target.createBrowserContext') : undefined;
    const { targetId } = await root.send('Target.createTarget', { url: 'about:blank', ...context });
    let tab: Tab | undefined;
    try {
      const { targetInfo } = await root.send('Target.getTargetInfo', { targetId });
      const session = await root.connection()?.createSession(targetInfo);
      if (!session) throw new Error('The browser was closed.');
      // A tab's id is also that of its top frame.
      tab = new Tab(session, targetId, options.timeout, signal);
      return await use(tab, await tab.load(url, options.wait));
    } catch (cause) {
      signal.throwIfAborted();
      throw new PageError(`${url}: ${((tab?.signal.reason ?? cause) as Error).message}`, { cause });
    } finally {
      await root.send('Target.closeTarget', { targetId }).catch(ignoreGone);
      if (context) await root.send('Target.disposeBrowserContext', context).catch(ignoreGone);
    }
  };
}

/** Does a job in one browser, and leaves no browser of its own and no tab behind, however the job ends. */
export async function withBrowser<Result>(
  options: PageOptions,
  job: (withTab: WithTab) => Promise<Result>,
): Promise<Result> {
  const { connect, headed, profile } = options;
  // Nobody goes back here, and Chromium 156 can crash as a page with tools enters that cache.
  const browserArg = ['--disable-back-forward-cache', ...(options.browserArg ?? [])];
  const interrupted = interruption();
  const browser = await (connect === undefined
    ? startBrowser({ profile, browserArg }, { headless: !headed })
    : connectTo(connect, options.timeout, interrupted));
  try {
    return await job(await lendTabs(browser, options, interrupted));
  } finally {
    await (connect === undefined ? browser.close() : browser.disconnect());
  }
}
