import type { Call } from '../model/call.ts';
import { LIMITS } from '../protocol/limits.ts';
import type { Ledger } from './change.ts';

/** Dropping down to this share of a limit, not to the limit, keeps a flood of calls linear. */
const SHARE_KEPT = 0.9;

function sizeOf({ args, returned, agentText, thrown, effects }: Call): number {
  let size = args.text.length + (returned?.text.length ?? 0) + (agentText?.length ?? 0);
  size += (thrown?.message.length ?? 0) + (thrown?.stack?.length ?? 0);
  for (const effect of effects) {
    if (effect.kind !== 'request') size += effect.target.length;
    else size += effect.url.length + (effect.requestBody?.length ?? 0) + (effect.responseBody?.length ?? 0);
  }
  return size;
}

/** The calls in order of their start, within the limits on their number and size. */
export class CallLog {
  /** Grows in place, and is replaced when calls are removed. */
  list: Call[] = [];
  readonly running = new Set<Call>();
  readonly #ledger: Ledger;
  readonly #byId = new Map<string, Call>();
  #characters = 0;

  constructor(ledger: Ledger) {
    this.#ledger = ledger;
  }

  find(id: string): Call | undefined {
    return this.#byId.get(id);
  }

  add(call: Call): void {
    this.list.push(call);
    this.#byId.set(call.id, call);
    this.#changed(call, 0);
  }

  update(call: Call, change: (call: Call) => void): void {
    if (this.find(call.id) !== call) return;
    const sizeBefore = sizeOf(call);
    change(call);
    this.#changed(call, sizeBefore);
  }

  /** `isUnwanted` is asked oldest first, and sees the log without the calls already removed. */
  remove(isUnwanted: (call: Call) => boolean): number {
    const removed: Call[] = [];
    this.list = this.list.filter((call) => {
      if (!isUnwanted(call)) return true;
      this.#byId.delete(call.id);
      this.running.delete(call);
      this.#characters -= sizeOf(call);
      removed.push(call);
      return false;
    });
    this.#ledger.announce({ kind: 'calls-removed', calls: removed });
    return removed.length;
  }

  #changed(call: Call, sizeBefore: number): void {
    this.#characters += sizeOf(call) - sizeBefore;
    if (call.status === 'running') this.running.add(call);
    else this.running.delete(call);
    this.#ledger.announce({ kind: 'call', call });
    if (!this.#isOver(1)) return;
    // Someone may be waiting for, or about to abort, a run of their own.
    const isAwaited = (old: Call) => old.status === 'running' && old.caller === 'inspector';
    this.#ledger.dropped.calls += this.remove((old) => this.#isOver(SHARE_KEPT) && !isAwaited(old));
  }

  #isOver(share: number): boolean {
    return this.#byId.size > LIMITS.callsKept * share || this.#characters > LIMITS.callCharactersKept * share;
  }
}
