import type { EventOf, Runtime } from '../protocol/events.ts';

const POLYFILLS = {
  __isBrowserMcpServer: 'Polyfill @mcp-b/global',
  __isWebMCPPolyfill: 'Polyfill @mcp-b/webmcp-polyfill',
};

/** Names the dialect that a frame reports. */
export function runtimeOf({ type, contexts, userAgent, ...facts }: EventOf<'runtime'>): Runtime {
  const native = `Native API, Chrome ${/Chrome\/(\d+)/.exec(userAgent)?.[1] ?? ''}`;
  const names = contexts.map(({ isNative, mark, isLegacy }) => {
    const name = isNative ? native : mark ? POLYFILLS[mark] : 'Polyfill';
    return isLegacy ? `${name} on navigator` : name;
  });
  const api =
    contexts.length === 0 ? 'none' : contexts.every(({ isNative }) => isNative) ? 'native' : 'polyfill';
  return { api, dialect: names.join(' and ') || 'No WebMCP API', ...facts };
}
