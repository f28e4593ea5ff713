import { isWrite, listEffects } from '../../behaviour/effects.ts';
import { classifyRequest } from '../../behaviour/requests.ts';
import type { Effect, RequestEffect } from '../../model/call.ts';
import type { ExampleCall } from '../example.ts';
import type { CallRule } from '../rule.ts';
import { PLAIN_TOOL } from './example-tools.ts';

/** The page and the network keep separate clocks, and a tool may tidy up when it hears of the abort. */
export const GRACE_MS = 50;
const HEED_THE_SIGNAL = {
  fix: 'Pass the signal to fetch, and check it before each write.',
  code: "async execute(input, { signal }) {\n  // …\n  signal.throwIfAborted();\n  await fetch(url, { method: 'POST', body, signal });\n}",
};

/** Nothing should start after an abort, so a POST gets no benefit of the doubt. */
function mayWrite(effect: Effect): boolean {
  return isWrite(effect) || (effect.kind === 'request' && classifyRequest(effect).kind === 'unclear');
}

const saysUndo = ({ url }: RequestEffect) =>
  /cancel|abort|rollback|release|undo|unlock|discard/i.test(url.slice(0, 300));

/** Taking back what the call had begun is part of stopping. */
function undoes(effect: Effect, earlier: RequestEffect[]): boolean {
  if (effect.kind !== 'request') return false;
  const made = earlier.filter(
    (request) => request.method !== 'DELETE' && !saysUndo(request) && mayWrite(request),
  );
  return made.some(
    ({ url }) => saysUndo(effect) || (effect.method === 'DELETE' && effect.url.startsWith(url)),
  );
}

function ranToItsEnd(request: RequestEffect, deadline: number): boolean {
  const isWork = request.resourceType !== 'preflight' && classifyRequest(request).kind !== 'analytics';
  return (request.endedAt ?? 0) > deadline && request.status > 0 && !request.error && isWork;
}

const aborted = (requests: ExampleCall['requests'], more?: ExampleCall): ExampleCall => ({
  status: 'aborted',
  abortedAt: 100,
  requests,
  ...more,
});
const order = { method: 'POST', url: 'https://shop.example/orders' };
const report = { method: 'GET', url: 'https://shop.example/report' };

export const abortIgnored: CallRule = {
  id: 'abort-ignored',
  scope: 'call',
  severity: 'error',
  summary:
    'A write started after the call was aborted. A request that merely ran on to its end, though the tool had a signal, is a warning.',
  reason: 'The user said stop, and the agent believes that nothing more happened.',
  *check({ abortedAt, effects, hasSignal, tool }) {
    if (abortedAt === undefined || tool.kind !== 'script') return;
    const deadline = abortedAt + GRACE_MS;
    const requests = effects.filter((effect) => effect.kind === 'request');
    const begun = requests.filter(({ at }) => at <= deadline);
    const hasCommitted = begun.some((request) => isWrite(request) && !request.error);
    // Once the server has the change, the tool may note it in the browser.
    const late = (hasCommitted ? requests : effects).filter(
      (effect) => effect.at > deadline && mayWrite(effect),
    );
    const writes = late.filter((effect, index) => index > 0 || !undoes(effect, begun));
    const after = (time = 0) => `${Math.round(time - abortedAt)} ms after the abort`;
    if (writes.length > 0) {
      const evidence = listEffects(writes, ({ at }) => `started ${after(at)}`);
      const message = 'A call went on to write after it was aborted';
      yield hasSignal === false
        ? {
            ...HEED_THE_SIGNAL,
            message: `${message}. It was not told: this runtime gives execute no signal, as Chrome does from 153.`,
            evidence,
            severity: 'info',
          }
        : { ...HEED_THE_SIGNAL, message: `${message}.`, evidence };
    } else if (hasSignal && !hasCommitted) {
      const unheeding = requests.filter((request) => ranToItsEnd(request, deadline) && !isWrite(request));
      if (unheeding.length === 0) return;
      const evidence = listEffects(unheeding, ({ endedAt }) => `ended ${after(endedAt)}`);
      yield {
        ...HEED_THE_SIGNAL,
        message: 'A request ran on to its end after the call was aborted.',
        evidence,
        severity: 'warning',
      };
    }
  },
  examples: {
    fires: [
      {
        note: 'a write that starts after the abort',
        tools: PLAIN_TOOL,
        call: aborted([{ ...order, at: 900, endedAt: 950 }]),
      },
      {
        note: 'a loop that goes on writing',
        tools: PLAIN_TOOL,
        call: aborted([order, { ...order, at: 400, endedAt: 450 }]),
      },
      { note: 'a read without the signal', tools: PLAIN_TOOL, call: aborted([{ ...report, endedAt: 2000 }]) },
      {
        note: 'a late write to storage',
        tools: PLAIN_TOOL,
        call: aborted([], {
          effects: [{ kind: 'storage', action: 'localStorage.setItem', target: 'cart', at: 900 }],
        }),
      },
    ],
    passes: [
      {
        note: 'the signal cancelled the request',
        tools: PLAIN_TOOL,
        call: aborted([{ ...report, endedAt: 102, status: 0, error: 'net::ERR_ABORTED' }]),
      },
      {
        note: 'finishing after it had committed',
        tools: PLAIN_TOOL,
        call: aborted([
          { ...order, endedAt: 800 },
          { ...report, at: 810, endedAt: 900 },
        ]),
      },
      {
        note: 'taking back what it began',
        tools: PLAIN_TOOL,
        call: aborted([order, { method: 'DELETE', url: `${order.url}/7`, at: 300, endedAt: 350 }]),
      },
      {
        note: 'a read where the runtime gives no signal',
        tools: PLAIN_TOOL,
        call: aborted([{ ...report, endedAt: 2000 }], { hasSignal: false }),
      },
      {
        note: 'a late beacon',
        tools: PLAIN_TOOL,
        call: aborted([
          { ...order, url: 'https://shop.example/e', resourceType: 'ping', at: 900, endedAt: 950 },
        ]),
      },
    ],
  },
};
