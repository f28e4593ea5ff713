import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { readAddress, reloadPage, reloadWithPolyfill, wasExtensionReloaded } from '../host/inspected-page.ts';
import { frames, isLive, topFrame } from '../state/recording.ts';
import { Button, CopyButton } from '../ui/Button.tsx';

const FLAG = 'chrome://flags/#enable-webmcp-testing';
/** A page that is loading reports well within this. */
const PATIENCE_MS = 1_000;

function Cause({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <div class="empty" data-cause>
      <h2>{title}</h2>
      {children}
    </div>
  );
}

const Reload = () => <Button onClick={reloadPage}>Reload page</Button>;

type Disconnection = 'unknown' | 'extension-reloaded' | 'unreachable' | 'blank' | 'file' | 'opened-earlier';

async function diagnose(): Promise<Disconnection> {
  if (wasExtensionReloaded()) return 'extension-reloaded';
  const address = (await readAddress()) ?? '';
  if (address.startsWith('about:')) return 'blank';
  if (address.startsWith('file:')) return 'file';
  return address.startsWith('http') ? 'opened-earlier' : 'unreachable';
}

const FILE_ACCESS = (
  <p>
    For a <code>file:</code> page, open the extension's details in <code>chrome://extensions</code>, turn on
    “Allow access to file URLs”, and reload.
  </p>
);

const DISCONNECTIONS: Record<Disconnection, ComponentChildren> = {
  unknown: <Cause title="Connecting to the page…" />,
  'extension-reloaded': (
    <Cause title="Not connected: the extension was reloaded">
      <p>Close DevTools, reload the page, and open DevTools again.</p>
    </Cause>
  ),
  unreachable: (
    <Cause title="Not connected: extensions cannot reach this page">
      <p>
        Either it did not load, or it is one of Chrome's own pages or the Web Store. Reload it, or go to the
        page that you want to inspect.
      </p>
      {FILE_ACCESS}
      <Reload />
    </Cause>
  ),
  blank: (
    <Cause title="Not connected: the tab is blank">
      <p>Go to the page that you want to inspect.</p>
    </Cause>
  ),
  file: (
    <Cause title="Not connected to this local file">
      {FILE_ACCESS}
      <Reload />
    </Cause>
  ),
  'opened-earlier': (
    <Cause title="Not connected: the page needs a reload">
      <p>
        It was open before the extension was loaded or reloaded. If a reload does not help, check the
        extension's site access.
      </p>
      <Reload />
    </Cause>
  ),
};

function NotConnected() {
  const [cause, setCause] = useState<Disconnection>('unknown');
  useEffect(() => {
    const timer = setInterval(async () => setCause(await diagnose()), PATIENCE_MS);
    return () => clearInterval(timer);
  }, []);
  return <>{DISCONNECTIONS[cause]}</>;
}

/** Says why the list is empty. "No tools" is said only of a page that has answered. */
export function NoTools() {
  const runtimes = frames.value.flatMap(({ runtime }) => runtime ?? []);
  const top = topFrame.value;
  if (!isLive.value) return <Cause title="The page had no tools when this recording was exported" />;
  if (!top) return <NotConnected />;
  if (!top.runtime) return <>{DISCONNECTIONS.unknown}</>;
  if (runtimes.some(({ missedStart }) => missedStart)) {
    return (
      <Cause title="The page's polyfill cannot be read">
        <p>
          It has no getTools(), and it was frozen or in use before the inspector could watch it. Tools that it
          already holds are unknown.
        </p>
      </Cause>
    );
  }
  if (runtimes.some(({ api }) => api !== 'none')) {
    const hasTried = frames.value.some(
      (frame) => frame.refusals.length + frame.incompleteForms.length + frame.missingApiUses.length > 0,
    );
    return hasTried ? (
      <Cause title="The page tried to register tools and failed" />
    ) : (
      <Cause title="No tools on this page">
        <p>
          WebMCP is available. Tools appear here as soon as the page calls{' '}
          <code>document.modelContext.registerTool()</code> or shows a <code>{'<form toolname>'}</code>.
        </p>
      </Cause>
    );
  }
  if (!top.runtime.secureContext) {
    return (
      <Cause title="This page is not a secure context">
        <p>
          WebMCP exists only in secure contexts. Serve the page over HTTPS, or from <code>localhost</code>.
        </p>
      </Cause>
    );
  }
  return (
    <Cause title="The WebMCP API is off in this browser">
      <p>Turn on this flag and restart Chrome, or give the page an origin trial token.</p>
      <p class="inline">
        <code>{FLAG}</code>
        <CopyButton label="Copy the flag's address" text={() => FLAG} />
      </p>
      <p>Or inspect the page without the flag, in this tab only:</p>
      <Button look="primary" onClick={reloadWithPolyfill}>
        Reload with a polyfill
      </Button>
    </Cause>
  );
}
