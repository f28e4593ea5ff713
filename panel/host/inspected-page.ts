import browser from 'webextension-polyfill';
import type { Script } from '../../src/inspector/navigator-uses.ts';
import type { Frame } from '../../src/model/tool.ts';
import { PROVIDED_MARK } from '../../src/protocol/commands.ts';
import type { Source } from '../../src/protocol/events.ts';

// Callbacks throughout: promises came late to these APIs, and the polyfill's wrappers give other shapes.
const { inspectedWindow, panels } = chrome.devtools;

export function openSource({ url, line, column }: Source): void {
  panels.openResource(url, line - 1, column - 1, () => undefined);
}

/** Shows a form in the Elements panel, by its tool's name or its place in `document.forms`. */
export function revealForm(frame: Frame, nameOrIndex: string | number): void {
  const formsIn = `function formsIn(root) {
    const roots = [...root.querySelectorAll('*')].flatMap((element) => element.shadowRoot ?? []);
    return [...root.querySelectorAll('form'), ...roots.flatMap(formsIn)];
  }`;
  const test = `(form, index) => [index, form.getAttribute('toolname')].includes(${JSON.stringify(nameOrIndex)})`;
  inspectedWindow.eval(
    `inspect((${formsIn})(document).find(${test}))`,
    frame.isTop ? {} : { frameURL: frame.url },
    () => undefined,
  );
}

/** Not `inspectedWindow.reload`, which drops the user agent that device mode has set. */
export function reloadPage(): void {
  void browser.tabs.reload(inspectedWindow.tabId);
}

export async function reloadWithPolyfill(): Promise<void> {
  const { default: polyfill } =
    await import('../../node_modules/@mcp-b/webmcp-polyfill/dist/index.iife.js?raw');
  const mark = `Object.defineProperty(document.modelContext ?? {}, Symbol.for('${PROVIDED_MARK}'), { value: true })`;
  inspectedWindow.reload({ injectedScript: `(() => {${polyfill}\n;${mark}})()` });
}

/** `undefined` where extensions may not evaluate: browser pages, error pages and the Web Store. */
export function readAddress(): Promise<string | undefined> {
  return new Promise((resolve) => {
    inspectedWindow.eval('location.href', (result: unknown, _error) =>
      resolve(typeof result === 'string' ? result : undefined),
    );
  });
}

export const wasExtensionReloaded = () => chrome.runtime?.id === undefined;

/** The page's scripts and documents that mention the API. `known` spares reading one twice. */
export async function readScripts(known: Map<string, Script | undefined>): Promise<Script[]> {
  const resources = await new Promise<chrome.devtools.inspectedWindow.Resource[]>((resolve) =>
    inspectedWindow.getResources(resolve),
  );
  for (const resource of resources) {
    const { url, type } = resource as typeof resource & { type: string };
    if (known.has(url) || !/^(script|document)$/.test(type) || !/^(https?|file):/.test(url)) continue;
    const text = await new Promise<string | null>((resolve) => resource.getContent(resolve));
    if (text)
      known.set(url, text.includes('modelContext') ? { url, text, isHtml: type === 'document' } : undefined);
  }
  return [...known.values()].filter((script) => script !== undefined);
}

export function onScriptAdded(listener: () => void): void {
  inspectedWindow.onResourceAdded.addListener(listener);
}
