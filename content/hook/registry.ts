import type { EventOf, Source } from '../../src/protocol/events.ts';
import { LIMITS } from '../../src/protocol/limits.ts';
import { onAbort } from './attachment.ts';
import { failureOf } from './describe.ts';
import { now, soon } from './natives.ts';
import { emit } from './outbox.ts';
import type { Method } from './patch.ts';

/** `modelContext` in any dialect. Only `registerTool` is sure to be there. */
export interface Context extends Partial<EventTarget> {
  registerTool(tool: unknown, options?: unknown): unknown;
  unregisterTool?(name: string): unknown;
  getTools?(): unknown;
  executeTool?(tool: unknown, args: unknown, options: { signal: AbortSignal }): unknown;
}

export interface Entry {
  name: string;
  context: Context;
  added: EventOf<'tool-added'>;
  /** Our wrapper of its `execute`. Absent for a tool known only from the runtime's list. */
  wrapper?: Method;
  isAnnounced?: boolean;
  hintsWereCompared?: boolean;
}

/** This frame's live tools, by name. */
export const entries = new Map<string, Entry>();
const refusals: EventOf<'tool-refused'>[] = [];
let lastId = 0;
/** Changes whenever a tool comes or goes. */
export let revision = 0;

export const createEntry = (context: Context, details: Omit<Entry['added'], 'type' | 'id' | 'at'>): Entry => {
  const added = { type: 'tool-added', id: `${++lastId}`, at: now(), ...details } as const;
  return { name: details.declaration.name, context, added };
};

export const isForm = (entry: Entry) => entry.added.kind === 'form';

export const isLive = (entry: Entry) => entries.get(entry.name) === entry;

/** Lists a tool here, but tells no one before `announce`: the runtime may yet refuse it. */
const hold = (entry: Entry): void => {
  remove(entries.get(entry.name));
  entries.set(entry.name, entry);
  revision++;
};

export const announce = (entry: Entry): void => {
  if (entry.isAnnounced || !isLive(entry)) return;
  entry.isAnnounced = true;
  emit(entry.added);
};

export const add = (entry: Entry): void => {
  hold(entry);
  announce(entry);
};

const held: Entry[] = [];

/** A refusal comes within a microtask, acceptance only after a round trip to the browser: don't wait for that. */
export const addUnlessRefused = (entry: Entry): void => {
  hold(entry);
  // With DevTools open each microtask costs a stack trace, so a burst shares two: its refusals run between them.
  if (held.push(entry) > 1) return;
  soon(() => {
    const burst = held.splice(0);
    soon(() => burst.forEach(announce));
  });
};

export const remove = (entry: Entry | undefined): void => {
  if (!entry || !isLive(entry)) return;
  entries.delete(entry.name);
  revision++;
  if (entry.isAnnounced) emit({ type: 'tool-removed', id: entry.added.id, at: now() });
};

const bySignal = new WeakMap<AbortSignal, Entry[]>();

/** One listener a signal, since adding another takes time in proportion to those that it has. */
export const removeOnAbort = (entry: Entry, signal: AbortSignal): void => {
  const group = bySignal.get(signal) ?? [];
  bySignal.set(signal, group);
  if (group.push(entry) < 2) onAbort(signal, () => group.forEach(remove));
};

export const refuse = (name: string, error: unknown, source?: Source): void => {
  const refusal = { type: 'tool-refused', at: now(), name, error: failureOf(error), source } as const;
  if (refusals.push(refusal) > LIMITS.refusalsPerFrame) refusals.shift();
  emit(refusal);
};

export const replayRegistry = (): void => {
  for (const entry of entries.values()) {
    entry.isAnnounced = entry.hintsWereCompared = false;
    announce(entry);
  }
  refusals.forEach(emit);
};
