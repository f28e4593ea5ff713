import { existsSync } from 'node:fs';
import { setGlobalProxyFromEnv } from 'node:http';
import { homedir } from 'node:os';
import path from 'node:path';
import {
  Browser,
  ChromeReleaseChannel,
  computeSystemExecutablePath,
  detectBrowserPlatform,
  getInstalledBrowsers,
  getVersionComparator,
  install,
  resolveBuildId,
} from '@puppeteer/browsers';

const COMMANDS = ['google-chrome-stable', 'google-chrome', 'chromium', 'chromium-browser', 'chrome'];
const { STABLE, BETA, DEV, CANARY } = ChromeReleaseChannel;
const cacheDir = process.env.PUPPETEER_CACHE_DIR ?? path.join(homedir(), '.cache', 'puppeteer');

function chromeOf(channel: ChromeReleaseChannel): string[] {
  try {
    return [computeSystemExecutablePath({ browser: Browser.CHROME, channel })];
  } catch {
    return [];
  }
}

function* installedPlaces(): Generator<string> {
  for (const folder of process.env.PATH?.split(path.delimiter).filter(Boolean) ?? []) {
    yield* COMMANDS.map((command) => path.join(folder, command));
  }
  for (const channel of [STABLE, BETA, DEV, CANARY]) yield* chromeOf(channel);
  yield '/Applications/Chromium.app/Contents/MacOS/Chromium';
  if (process.env.LOCALAPPDATA) yield path.join(process.env.LOCALAPPDATA, 'Chromium/Application/chrome.exe');
}

async function newestDownload(): Promise<string | undefined> {
  const compare = getVersionComparator(Browser.CHROME);
  return (await getInstalledBrowsers({ cacheDir }))
    .filter(({ browser, executablePath }) => browser === Browser.CHROME && existsSync(executablePath))
    .sort((first, second) => compare(second.buildId, first.buildId))[0]?.executablePath;
}

async function download(): Promise<string> {
  process.stderr.write(`No Chrome or Chromium is installed. Downloading Chrome for Testing to ${cacheDir}\n`);
  const stopUsingProxy = setGlobalProxyFromEnv();
  try {
    const platform = detectBrowserPlatform();
    if (!platform) throw new Error('there is no build for this system');
    const buildId = await resolveBuildId(Browser.CHROME, platform, STABLE);
    return (await install({ browser: Browser.CHROME, buildId, cacheDir })).executablePath;
  } catch (cause) {
    throw new Error(
      `No browser: the download failed (${(cause as Error).message}). Install Chrome or Chromium, or set CHROME_PATH.`,
      { cause },
    );
  } finally {
    stopUsingProxy();
  }
}

/** `CHROME_PATH`, else an installed Chrome or Chromium, else Chrome for Testing in puppeteer's cache. */
export async function findBrowser(): Promise<string> {
  const named = process.env.CHROME_PATH;
  if (named && !existsSync(named))
    throw new Error(`No browser: CHROME_PATH names ${named}, which does not exist.`);
  if (named) return named;
  for (const place of installedPlaces()) if (existsSync(place)) return place;
  return (await newestDownload()) ?? download();
}
