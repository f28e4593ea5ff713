import { getDomain } from 'tldts';

/** `undefined` for an address with no host, such as `data:` or an opaque origin. */
function hostOf(address: string): string | undefined {
  if (!URL.canParse(address)) return undefined;
  const url = new URL(address);
  if (url.protocol === 'blob:') return hostOf(url.pathname);
  return /^(https?|wss?):$/.test(url.protocol) ? url.hostname : undefined;
}

/** Private suffixes count: two users' pages on github.io are two sites. */
function siteOf(host: string): string {
  return getDomain(host, { allowPrivateDomains: true }) ?? host;
}

/** Whether `url` is on another registrable domain than `origin`. Ports and schemes make no difference. */
export function isOtherSite(url: string, origin: string): boolean {
  const host = hostOf(url);
  const ownHost = hostOf(origin);
  if (host === undefined || host === ownHost) return false;
  return ownHost === undefined || siteOf(host) !== siteOf(ownHost);
}
