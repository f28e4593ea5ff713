import { TIMERS_DUE } from '../src/protocol/cli-bridge.ts';

// Only the command line injects this. Knowing the page's timers, it can wait for a tool that one of
// them will register, and need not wait on a page that has none.

const LONGEST_DELAY_MS = 5_000;
/** A timer that is set more often than this is polling, and would be waited for without end. */
const MOST_REPEATS = 2;
const MOST_KINDS = 1_000;

const { now } = Date;
const { apply } = Reflect;
const timers = new Map<unknown, { setAt: number; dueAt: number }>();
const repeats = new Map<string, number>();

function note(id: unknown, [callback, delay]: unknown[]): void {
  if (typeof delay !== 'number' || !(delay <= LONGEST_DELAY_MS) || repeats.size >= MOST_KINDS) return;
  const kind = `${delay} ${typeof callback === 'function' ? apply(Function.prototype.toString, callback, []) : ''}`;
  const count = (repeats.get(kind) ?? 0) + 1;
  repeats.set(kind, count);
  if (count <= MOST_REPEATS) timers.set(id, { setAt: now(), dueAt: now() + delay });
}

const lastDue = (since: number) =>
  Math.max(0, ...[...timers.values()].map(({ setAt, dueAt }) => (setAt >= since ? dueAt : 0)));

Object.defineProperty(window, Symbol.for(TIMERS_DUE), { value: lastDue });

window.setTimeout = new Proxy(setTimeout, {
  apply(target, self, args) {
    const id: unknown = apply(target, self, args);
    note(id, args);
    return id;
  },
});

window.clearTimeout = new Proxy(clearTimeout, {
  apply(target, self, args) {
    timers.delete(args[0]);
    return apply(target, self, args);
  },
});
