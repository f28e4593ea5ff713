import browser from 'webextension-polyfill';
import type { Inspector } from '../../src/inspector/inspector.ts';
import { ANNOUNCE, ROLL_CALL } from '../../src/protocol/commands.ts';

/** Opens one port to each document of the inspected tab. Who a document is, the browser says. */
export function linkFrames(inspector: Inspector): void {
  const { tabId } = chrome.devtools.inspectedWindow;
  // DevTools for a worker has no tab.
  if (typeof tabId !== 'number') return;
  const linked = new Set<string>();

  const link = ({ documentId, frameId, url = '', origin = 'null' }: chrome.runtime.MessageSender) => {
    if (documentId === undefined || linked.has(documentId)) return;
    linked.add(documentId);
    const port = chrome.tabs.connect(tabId, { documentId });
    const connection = inspector.connect({
      slot: `${frameId}`,
      url,
      origin,
      isTop: frameId === 0,
      send: (command) => port.postMessage(command),
    });
    port.onMessage.addListener(connection.receive);
    port.onDisconnect.addListener(() => {
      // Reading the error marks it as expected: documents come and go.
      void chrome.runtime.lastError;
      linked.delete(documentId);
      connection.close();
    });
  };

  chrome.runtime.onMessage.addListener((message, sender) => {
    if (message === ANNOUNCE && sender.tab?.id === tabId) link(sender);
  });
  // Rejects where the page has no bridge. The panel explains that state.
  browser.tabs.sendMessage(tabId, ROLL_CALL).catch(() => undefined);
}
