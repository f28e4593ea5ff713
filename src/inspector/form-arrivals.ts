import { payloadOf, type Call } from '../model/call.ts';
import { applyCallEvent } from '../recording/call-events.ts';
import type { CallLog } from '../recording/call-log.ts';

/** A download, a 204 or a page that extensions cannot reach never reports in. */
const LONGEST_WAIT_MS = 15_000;

/** Ends the calls of submitted forms with what the next document in their frame says. */
export class FormArrivals {
  readonly #calls: CallLog;
  readonly #waiting = new Map<Call, { slot: string; timer: ReturnType<typeof setTimeout> }>();

  constructor(calls: CallLog) {
    this.#calls = calls;
  }

  expect(call: Call, slot: string): void {
    if (this.#waiting.has(call)) return;
    this.#waiting.set(call, { slot, timer: setTimeout(() => this.#end(call), LONGEST_WAIT_MS) });
  }

  isExpected(slot: string): boolean {
    return [...this.#waiting.values()].some((waiting) => waiting.slot === slot);
  }

  arrive(slot: string, url: string, jsonLd: string): void {
    for (const [call, waiting] of this.#waiting) if (waiting.slot === slot) this.#end(call, url, jsonLd);
  }

  #end(call: Call, destination = call.destination, jsonLd?: string): void {
    clearTimeout(this.#waiting.get(call)?.timer);
    this.#waiting.delete(call);
    if (call.status !== 'running') return;
    const result =
      jsonLd === undefined ? {} : ({ returned: payloadOf(jsonLd), returnedType: 'json' } as const);
    this.#calls.update(call, () => {
      call.destination = destination;
      applyCallEvent(call, { type: 'call-ended', id: call.id, at: Date.now(), ...result });
    });
  }
}
