import { LIMITS } from '../../src/protocol/limits.ts';
import type { Verdict } from '../../src/schema/verdict.ts';
import ValidatorWorker from './validator-worker.ts?worker&inline';

// Ajv needs `new Function`, which only a sandboxed page may use, and a worker, which can be stopped.

const TOO_SLOW: Verdict = {
  kind: 'unusable',
  reason: `Validation took longer than the limit of ${LIMITS.validationMs} ms. A pattern may be backtracking.`,
};

function startWorker(): Promise<Worker> {
  const worker = new ValidatorWorker();
  return new Promise((resolve) => (worker.onmessage = () => resolve(worker)));
}

/** Answers the requests of one port in order, with a worker of its own. */
function serve(port: MessagePort): void {
  let starting = startWorker();
  const answer = async (request: unknown) => {
    const worker = await starting;
    const verdict = await new Promise<Verdict>((resolve) => {
      const giveUp = (verdict: Verdict) => {
        clearTimeout(timer);
        worker.terminate();
        starting = startWorker();
        resolve(verdict);
      };
      const timer = setTimeout(() => giveUp(TOO_SLOW), LIMITS.validationMs);
      worker.onerror = ({ message }) => giveUp({ kind: 'unusable', reason: message });
      worker.onmessage = ({ data }: MessageEvent<Verdict>) => {
        clearTimeout(timer);
        resolve(data);
      };
      worker.postMessage(request);
    });
    port.postMessage(verdict);
  };
  let queue = Promise.resolve();
  port.onmessage = ({ data }) => (queue = queue.then(() => answer(data)));
}

addEventListener('message', ({ source, ports: [port] }) => {
  if (source === parent && port) serve(port);
});
