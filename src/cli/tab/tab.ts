import { setTimeout as sleep } from 'node:timers/promises';
import type { CDPSession } from 'puppeteer-core';
import { Inspector } from '../../inspector/inspector.ts';
import { inTime } from '../in-time.ts';
import { Activity } from './activity.ts';
import { FrameLinks, ignoreGone } from './frame-links.ts';
import { CallRequests } from './requests.ts';
import { readScripts } from './scripts.ts';

/** A page has settled once nothing has happened in it for this long. */
const QUIET_MS = 300;
const POLL_MS = 50;
const FRAME_PATIENCE_MS = 2_000;
const LONGEST_SETTLING_MS = 10_000;
const LONGEST_AFTERMATH_MS = 2_000;

/** One tab, recorded as the panel would record it. */
export class Tab {
  readonly inspector = new Inspector();
  readonly recording = this.inspector.recording;
  /** Fires when the user interrupts, or the page or browser is lost. Its reason says which. */
  readonly signal: AbortSignal;
  readonly #session: CDPSession;
  readonly #frameId: string;
  readonly #timeoutMs: number;
  /** With the ids of each one's session and of the sessions above it. */
  readonly #links = new Map<FrameLinks, string[]>();
  readonly #requests = new CallRequests();
  readonly #activity = new Activity(this.recording);

  constructor(session: CDPSession, frameId: string, timeoutMs: number, signal: AbortSignal) {
    const crash = new AbortController();
    session.on('Inspector.targetCrashed', () => crash.abort(new Error('The page crashed.')));
    session.on('Inspector.detached', () => crash.abort(new Error('The tab was closed.')));
    this.signal = AbortSignal.any([signal, crash.signal]);
    this.#session = session;
    this.#frameId = frameId;
    this.#timeoutMs = timeoutMs;
  }

  /** Loads a page and waits for its tools. Resolves to what a report should say of that wait. */
  async load(url: string, waitMs: number): Promise<string[]> {
    const session = this.#session;
    let status = 0;
    session.on('Network.responseReceived', ({ type, frameId, response }) => {
      if (type === 'Document' && frameId === this.#frameId) status = response.status;
    });
    // An open dialog stops the page. Nobody is there to agree to anything.
    session.on('Page.javascriptDialogOpening', ({ type }) => {
      session.send('Page.handleJavaScriptDialog', { accept: type === 'beforeunload' }).catch(ignoreGone);
    });
    await this.#inTime(this.#navigate(url), 'It did not load');
    await sleep(waitMs, undefined, { signal: this.signal });
    const hasSettled = await this.#settle(0, LONGEST_SETTLING_MS);
    if (status >= 400 && this.recording.tools.list.length === 0)
      throw new Error(`The server answered ${status}.`);
    return [
      status >= 400 && `The server answered ${status}.`,
      !hasSettled &&
        `The page was still busy after ${LONGEST_SETTLING_MS / 1000} s, so it may have more tools.`,
    ].filter((note) => note !== false);
  }

  /** Runs tools through `act`, then waits for what they set going. */
  async observe<Outcome>(act: () => Promise<Outcome>): Promise<Outcome> {
    const since = Date.now();
    this.#activity.forgetRepeats();
    const outcome = await act();
    if (this.signal.aborted) {
      // Commands run in order, so once this one is answered an abort has reached the tool.
      await Promise.race([this.#timersDue(since), sleep(QUIET_MS)]);
      this.signal.throwIfAborted();
    }
    await this.#settle(since, LONGEST_AFTERMATH_MS);
    return outcome;
  }

  /** Adds to the recording what only the browser knows: the requests of calls, and the text of scripts. */
  async completeRecording(): Promise<void> {
    await this.#inTime(this.#requests.noteIn(this.inspector));
    const scripts = await this.#inTime(this.#askAll(({ session }) => readScripts(session)));
    this.inspector.noteScripts([...new Map(scripts.flat().map((script) => [script.url, script])).values()]);
  }

  async #navigate(url: string): Promise<void> {
    const session = this.#session;
    await Promise.all([
      this.#attach(session),
      // Or a tab in the background would get no animation frames.
      session.send('Emulation.setFocusEmulationEnabled', { enabled: true }),
    ]);
    const parsed = new Promise((resolve) => session.once('Page.domContentEventFired', resolve));
    const { errorText, isDownload } = await session.send('Page.navigate', { url });
    if (isDownload) throw new Error('It is a download, not a page.');
    if (errorText) throw new Error(`It could not be loaded (${errorText}).`);
    await parsed;
  }

  /** A frame of another site has a session of its own, and waits until it is set up. */
  #attach(session: CDPSession, parents: string[] = []): Promise<unknown> {
    const links = new FrameLinks(session, this.inspector);
    const ids = [...parents, session.id()];
    this.#links.set(links, ids);
    this.#activity.watch(session, this.#frameId);
    session.on('Target.attachedToTarget', ({ sessionId }) => {
      const child = session.connection()?.session(sessionId);
      if (child)
        Promise.all([this.#attach(child, ids), child.send('Runtime.runIfWaitingForDebugger')]).catch(
          ignoreGone,
        );
    });
    session.on('Target.detachedFromTarget', ({ sessionId }) => {
      for (const [known, path] of this.#links)
        if (path.includes(sessionId) && this.#links.delete(known)) known.close();
    });
    const filter = [{ type: 'iframe' }];
    return Promise.all([
      links.inject(),
      this.#requests.watch(session),
      session.send('Target.setAutoAttach', {
        autoAttach: true,
        waitForDebuggerOnStart: true,
        flatten: true,
        filter,
      }),
    ]);
  }

  /** A frame that hangs, or goes while it is asked, must not hold up its page. */
  async #askAll<Answer>(ask: (links: FrameLinks) => Promise<Answer>): Promise<Answer[]> {
    const answers = [...this.#links.keys()].map((links) =>
      links.session === this.#session
        ? ask(links)
        : Promise.race([ask(links), sleep(FRAME_PATIENCE_MS, undefined, { ref: false })]),
    );
    return (await Promise.all(answers)).filter((answer) => answer !== undefined) as Answer[];
  }

  async #timersDue(since: number): Promise<number> {
    return Math.max(...(await this.#askAll((links) => links.timersDue(since))));
  }

  /** Whether what began after `since` came to rest within `longestMs`. */
  async #settle(since: number, longestMs: number): Promise<boolean> {
    const startedAt = Date.now();
    while (Date.now() - startedAt < longestMs) {
      await sleep(POLL_MS, undefined, { signal: this.signal });
      const askedAt = Date.now();
      const timersDue = await this.#inTime(this.#timersDue(since));
      if (askedAt >= Math.max(startedAt, timersDue, this.#activity.busyUntil(since)) + QUIET_MS) return true;
    }
    return false;
  }

  #inTime<Value>(work: Promise<Value>, failure = 'It did not answer'): Promise<Value> {
    return inTime(work, this.#timeoutMs, this.signal, failure);
  }
}
