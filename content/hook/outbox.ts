import type { PageEvent, Payload } from '../../src/protocol/events.ts';
import { LIMITS } from '../../src/protocol/limits.ts';
import { later, now, stringify } from './natives.ts';

/** An event after a quiet spell leaves at once. In a flood, batches leave this far apart. */
const BATCH_INTERVAL_MS = 8;
/** Keeps the reading of one batch to a few milliseconds. */
const BATCH_CHARACTERS = 100_000;
const HEAD_CHARACTERS = 65_536;
const CHUNK_CHARACTERS = 262_144;
/** Lets the call's row be drawn, and the runtime deliver the result, before the rest of it travels. */
const REST_DELAY_MS = 250;

let send: ((batch: string) => void) | undefined;
let queue: string[] = [];
let queuedCharacters = 0;
let isScheduled = false;
let lastFlush = 0;

export const isAttached = () => send !== undefined;

export const setReceiver = (receiver: typeof send): void => {
  send = receiver;
  queue = [];
  queuedCharacters = 0;
};

export const flush = (): void => {
  if (!queue.length) return;
  const batch = `[${queue.join()}]`;
  queue = [];
  queuedCharacters = 0;
  lastFlush = now();
  send?.(batch);
};

const flushScheduled = (): void => {
  isScheduled = false;
  flush();
};

export const emit = (event: PageEvent): void => {
  if (!send) return;
  const text = stringify(event);
  queue.push(text);
  queuedCharacters += text.length;
  if (queuedCharacters >= BATCH_CHARACTERS) flush();
  else if (!isScheduled) {
    isScheduled = true;
    later(flushScheduled, now() - lastFlush < BATCH_INTERVAL_MS ? BATCH_INTERVAL_MS : 0);
  }
};

/** The head of `text`, for an event emitted in this task. The rest follows a chunk per task. */
export const headOf = (id: string, part: 'args' | 'returned', text: string): Payload => {
  const end = Math.min(text.length, LIMITS.payloadCharacters);
  const receiver = send;
  const sendFrom = (start: number) => {
    if (send !== receiver) return;
    const next = Math.min(start + CHUNK_CHARACTERS, end);
    emit({ type: 'call-text', id, part, text: text.slice(start, next) });
    if (next < end) later(() => sendFrom(next), BATCH_INTERVAL_MS);
  };
  if (end > HEAD_CHARACTERS) later(() => sendFrom(HEAD_CHARACTERS), REST_DELAY_MS);
  return { text: text.slice(0, HEAD_CHARACTERS), length: text.length };
};
