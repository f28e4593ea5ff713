import type { CDPSession } from 'puppeteer-core';
import type { Recording } from '../../recording/recording.ts';

/** Something that has gone on for this long is a long poll or a stuck image. */
const LONGEST_HOLD_MS = 5_000;
/** More requests than this to one address are polling. */
const MOST_REPEATS = 2;
/** What can bring a page code or data, and so tools. */
const AWAITED_TYPES = ['Document', 'Script', 'Fetch', 'XHR'];

/** Knows until when a tab is busy with something that may still change its tools. */
export class Activity {
  #lastNewsAt = 0;
  /** When each request or load that is under way began. */
  readonly #underWay = new Map<string, { at: number; needsBody: boolean }>();
  readonly #repeats = new Map<string, number>();

  constructor(recording: Recording) {
    recording.subscribe(({ kind }) => {
      if (kind !== 'call' && kind !== 'log') this.#lastNewsAt = Date.now();
    });
  }

  watch(session: CDPSession, topFrameId: string): void {
    session.on('Page.frameStartedLoading', ({ frameId }) => frameId === topFrameId && this.#begin('load'));
    session.on('Page.frameStoppedLoading', ({ frameId }) => frameId === topFrameId && this.#end('load'));
    session.on('Network.requestWillBeSent', ({ requestId, loaderId, request, type = 'Other' }) => {
      // A worker's script has no loader, and its end is reported to the worker.
      if (!AWAITED_TYPES.includes(type) || loaderId === '') return;
      const address = `${request.method} ${request.url.replace(/\?.*/s, '')}`;
      const count = (this.#repeats.get(address) ?? 0) + 1;
      this.#repeats.set(address, count);
      // A fetch whose body the page never reads never finishes.
      if (count <= MOST_REPEATS) this.#begin(requestId, type !== 'Fetch');
    });
    session.on('Network.responseReceived', ({ requestId }) => {
      if (this.#underWay.get(requestId)?.needsBody === false) this.#end(requestId);
    });
    session.on('Network.loadingFinished', ({ requestId }) => this.#end(requestId));
    session.on('Network.loadingFailed', ({ requestId }) => this.#end(requestId));
  }

  /** Call before running a tool, whose requests count anew. */
  forgetRepeats(): void {
    this.#repeats.clear();
  }

  busyUntil(since: number): number {
    let until = this.#lastNewsAt;
    for (const { at } of this.#underWay.values())
      if (at >= since) until = Math.max(until, at + LONGEST_HOLD_MS);
    return until;
  }

  #begin(id: string, needsBody = true): void {
    this.#underWay.set(id, { at: Date.now(), needsBody });
  }

  #end(id: string): void {
    if (this.#underWay.delete(id)) this.#lastNewsAt = Date.now();
  }
}
