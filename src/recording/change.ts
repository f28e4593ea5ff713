import type { Call } from '../model/call.ts';
import type { Tool } from '../model/tool.ts';

/** What a recording tells its readers, so that they redo only what changed. */
export type Change =
  | { kind: 'tool'; tool: Tool }
  | { kind: 'tool-removed'; tool: Tool }
  | { kind: 'call'; call: Call }
  | { kind: 'calls-removed'; calls: readonly Call[] }
  /** Frames, or anything that they hold. */
  | { kind: 'page' }
  /** Only the counts of what was dropped, or the timeline. */
  | { kind: 'log' };

/** How much was left out because it was past a limit, or made no sense. */
export interface Dropped {
  tools: number;
  calls: number;
  changes: number;
  events: number;
}

/** What the parts of a recording share. */
export interface Ledger {
  dropped: Dropped;
  nextSequence(): number;
  announce(change: Change): void;
}
