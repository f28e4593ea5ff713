import type { CDPSession, Protocol } from 'puppeteer-core';
import { callIdOfStack } from '../../inspector/call-of-stack.ts';
import type { Inspector } from '../../inspector/inspector.ts';
import type { RequestEffect } from '../../model/call.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { ignoreGone } from './frame-links.ts';

/** What DevTools itself asks for, so that both tie the same requests to a call. */
const ASYNC_STACK_DEPTH = 32;
const TEXT_TYPE = /^text\/|json|xml/;

interface Request {
  callId: string;
  effect: RequestEffect;
  /** On the browser's own clock, in seconds. */
  timestamp: number;
  isText?: boolean;
}

const bounded = (body: string | undefined) => body?.slice(0, LIMITS.responseBodyCharacters);

/** The requests whose initiator stacks lead back to a call. */
export class CallRequests {
  readonly #all: Request[] = [];
  /** A redirect goes on under the same id, and is a request of its own. */
  readonly #latest = new Map<string, Request>();
  readonly #reading: Promise<unknown>[] = [];

  watch(session: CDPSession): Promise<unknown> {
    session.on('Network.requestWillBeSent', (event) => this.#start(session, event));
    session.on('Network.responseReceived', ({ requestId, response }) => {
      const request = this.#latest.get(requestId);
      if (!request) return;
      request.effect.status = response.status;
      request.isText = TEXT_TYPE.test(response.mimeType);
    });
    session.on('Network.loadingFailed', ({ requestId, timestamp, errorText }) =>
      this.#end(requestId, timestamp, { error: errorText }),
    );
    session.on('Network.loadingFinished', ({ requestId, timestamp }) => {
      const request = this.#end(requestId, timestamp);
      if (!request?.isText) return;
      this.#read(session.send('Network.getResponseBody', { requestId }), ({ body, base64Encoded }) => {
        if (!base64Encoded) request.effect.responseBody = bounded(body);
      });
    });
    return Promise.all([
      session.send('Network.enable'),
      session.send('Runtime.setAsyncCallStackDepth', { maxDepth: ASYNC_STACK_DEPTH }),
    ]);
  }

  /** Adds each request to its call as far as it has come, finished or not. */
  async noteIn(inspector: Inspector): Promise<void> {
    await Promise.all(this.#reading.splice(0));
    for (const { callId, effect } of this.#all) {
      if (inspector.recording.calls.find(callId)) inspector.noteRequest(callId, { ...effect });
    }
  }

  #start(session: CDPSession, event: Protocol.Network.RequestWillBeSentEvent): void {
    const { requestId, request, initiator, redirectResponse, timestamp, wallTime, type = 'other' } = event;
    const redirected =
      redirectResponse && this.#end(requestId, timestamp, { status: redirectResponse.status });
    const callId = redirected?.callId ?? callIdOfStack(initiator.stack);
    if (callId === undefined) return;
    const effect: RequestEffect = {
      kind: 'request',
      id: `${this.#all.length}`,
      at: wallTime * 1000,
      method: request.method,
      url: request.url,
      status: 0,
      resourceType: type.toLowerCase(),
      requestBody: bounded(request.postData),
    };
    const started = { callId, effect, timestamp };
    this.#all.push(started);
    this.#latest.set(requestId, started);
    if (!request.hasPostData || request.postData !== undefined) return;
    this.#read(session.send('Network.getRequestPostData', { requestId }), ({ postData }) => {
      effect.requestBody = bounded(postData);
    });
  }

  #end(requestId: string, timestamp: number, outcome?: Partial<RequestEffect>): Request | undefined {
    const request = this.#latest.get(requestId);
    if (!request) return undefined;
    const { effect } = request;
    Object.assign(effect, outcome, { endedAt: effect.at + (timestamp - request.timestamp) * 1000 });
    this.#latest.delete(requestId);
    return request;
  }

  #read<Answer>(answer: Promise<Answer>, keep: (answer: Answer) => void): void {
    this.#reading.push(answer.then(keep, ignoreGone));
  }
}
