import type { Entry } from 'har-format';
import { callIdOfStack, type InitiatorStack } from '../../src/inspector/call-of-stack.ts';
import type { Inspector } from '../../src/inspector/inspector.ts';
import type { RequestEffect } from '../../src/model/call.ts';
import { LIMITS } from '../../src/protocol/limits.ts';

const TEXT_TYPE = /^text\/|json|xml/;
/** How long after a call's last news we look for its requests that have not finished. */
const SWEEP_DELAYS_MS = [400, 3_000];

function callIdOf(entry: Entry): string | undefined {
  return callIdOfStack((entry._initiator as { stack?: InitiatorStack } | null | undefined)?.stack);
}

function effectOf(entry: Entry, isFinished: boolean): RequestEffect {
  const { request, response, startedDateTime, time } = entry;
  const at = Date.parse(startedDateTime);
  const requestBody = request.postData?.text?.slice(0, LIMITS.responseBodyCharacters);
  return {
    kind: 'request',
    // Extensions are given no id, and several requests can start in one millisecond.
    id: `${startedDateTime} ${request.method} ${request.url} ${requestBody}`,
    at,
    endedAt: isFinished ? at + time : undefined,
    method: request.method,
    url: request.url,
    status: response.status,
    error: (response as { _error?: string | null })._error ?? undefined,
    resourceType: entry._resourceType ?? 'other',
    requestBody,
  };
}

/** Ties the tab's requests to calls by their initiator stacks. */
export function watchRequests(inspector: Inspector): void {
  const { network } = chrome.devtools;
  const { recording } = inspector;

  network.onRequestFinished.addListener((entry) => {
    const callId = callIdOf(entry);
    if (callId === undefined) return;
    const effect = effectOf(entry, true);
    inspector.noteRequest(callId, effect);
    const { mimeType, size } = entry.response.content;
    if (!TEXT_TYPE.test(mimeType) || size > LIMITS.responseBodyCharacters * 8) return;
    entry.getContent((content, encoding) => {
      if (!content || encoding) return;
      inspector.noteRequest(callId, {
        ...effect,
        responseBody: content.slice(0, LIMITS.responseBodyCharacters),
      });
    });
  });

  // A request still under way, or whose `no-store` body is never read, does not finish. The log has it.
  const sweep = () =>
    network.getHAR(({ entries }) => {
      for (const entry of entries) {
        const call = recording.calls.find(callIdOf(entry) ?? '');
        const effect = call && effectOf(entry, false);
        const isKnown = call?.effects.some((known) => known.kind === 'request' && known.id === effect?.id);
        if (call && effect && !isKnown) inspector.noteRequest(call.id, effect);
      }
    });
  let timers: ReturnType<typeof setTimeout>[] = [];
  let isRestartDue = false;
  const restartTimers = () => {
    isRestartDue = false;
    timers.forEach(clearTimeout);
    timers = SWEEP_DELAYS_MS.map((delay) => setTimeout(sweep, delay));
  };
  recording.subscribe(({ kind }) => {
    if (kind !== 'call' || isRestartDue) return;
    // Once for a whole batch of events.
    isRestartDue = true;
    queueMicrotask(restartTimers);
  });
}
