import { ANNOUNCE, ROLL_CALL, type Command } from '../src/protocol/commands.ts';
import { openBridgeEnd } from './channel.ts';

const ownDocument = document;
let port: chrome.runtime.Port | undefined;

const sendToHook = openBridgeEnd((batch) => {
  try {
    port?.postMessage(batch);
  } catch {
    // The extension was reloaded or removed under this page.
    detach();
  }
});

const command = (message: Command) => sendToHook(JSON.stringify(message));

const detach = (): void => {
  port = undefined;
  command({ type: 'detach' });
};

/** A frame's first real document may inherit the window, and so the listeners, of its empty one. */
const isCurrent = () => document === ownDocument && chrome.runtime?.id !== undefined;

const announce = (): void => {
  // A prerendered page is not yet what the tab shows.
  if (!isCurrent() || (document as { prerendering?: boolean }).prerendering) return;
  // Rejects when no DevTools is open.
  chrome.runtime.sendMessage(ANNOUNCE).catch(() => undefined);
};

chrome.runtime.onConnect.addListener((opened) => {
  if (!isCurrent()) return;
  port = opened;
  opened.onMessage.addListener(command);
  opened.onDisconnect.addListener(() => {
    // Reading the error keeps it out of the page's console.
    void chrome.runtime.lastError;
    if (port === opened) detach();
  });
});

chrome.runtime.onMessage.addListener((message) => {
  if (message === ROLL_CALL) announce();
});

addEventListener('pageshow', (event) => {
  if (!event.persisted) return;
  // Entering the back/forward cache closed the port without a word to this end.
  detach();
  announce();
});
document.addEventListener('prerenderingchange', announce);
announce();
