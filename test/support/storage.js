import { readFile } from 'node:fs/promises';

export const store = (panel, items) =>
  panel.frame.evaluate((all) => globalThis.chrome.storage.local.set(all), items);

export const stored = (panel) => panel.frame.evaluate(() => globalThis.chrome.storage.local.get(null));

export const clearStore = (panel) => panel.frame.evaluate(() => globalThis.chrome.storage.local.clear());

/** Stores a frozen sample, whose origins have the test site's port. */
export async function storeSample(panel, name, port) {
  const text = await readFile(new URL(`../samples/${name}`, import.meta.url), 'utf8');
  await store(panel, JSON.parse(text.replaceAll('PORT', port)));
}

export function fillStore(panel) {
  return panel.frame.evaluate(async () => {
    const { local } = globalThis.chrome.storage;
    await local.set({ ballast: 'x'.repeat(local.QUOTA_BYTES - (await local.getBytesInUse(null)) - 20) });
  });
}
