import type { Call } from '../model/call.ts';
import type { Frame, MissingApiUse, Tool, ToolChange } from '../model/tool.ts';
import type { PageEvent } from '../protocol/events.ts';
import { LIMITS } from '../protocol/limits.ts';
import { applyCallEvent, bounded, cutOff } from './call-events.ts';
import { CallLog } from './call-log.ts';
import type { Change, Dropped, Ledger } from './change.ts';
import { runtimeOf } from './runtime.ts';
import { ToolRegistry } from './tool-registry.ts';

export type FrameIdentity = Pick<Frame, 'url' | 'origin' | 'isTop'>;

/** All that a recording holds. */
export interface Snapshot {
  frames: readonly Frame[];
  tools: readonly Tool[];
  calls: readonly Call[];
  changes: readonly ToolChange[];
  dropped: Dropped;
}

/** The events of a tab's frames, folded into state. */
export class Recording {
  /** The open frames, the top one first. The array is replaced when it changes. */
  frames: readonly Frame[] = [];
  readonly dropped: Dropped = { tools: 0, calls: 0, changes: 0, events: 0 };
  readonly tools: ToolRegistry;
  readonly calls: CallLog;
  readonly #listeners = new Set<(change: Change) => void>();
  #sequence = 0;

  constructor() {
    const ledger: Ledger = {
      dropped: this.dropped,
      nextSequence: () => ++this.#sequence,
      announce: (change) => this.#announce(change),
    };
    this.tools = new ToolRegistry(ledger);
    this.calls = new CallLog(ledger);
  }

  /** A recording to read, with no page behind it. Each of the snapshot's tools has a frame. */
  static from({ frames, tools, calls, changes, dropped }: Snapshot): Recording {
    const recording = new Recording();
    recording.frames = frames;
    for (const tool of tools) if (tool.frame) recording.tools.insert(tool.frame, tool.key, tool);
    for (const call of calls) recording.calls.add(call);
    recording.tools.changes = [...changes];
    Object.assign(recording.dropped, dropped);
    return recording;
  }

  snapshot(): Snapshot {
    const { frames, tools, calls, dropped } = this;
    return { frames, tools: tools.list, calls: calls.list, changes: tools.changes, dropped };
  }

  subscribe(listener: (change: Change) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  openFrame(identity: FrameIdentity): Frame {
    const key = `frame-${++this.#sequence}`;
    const frame: Frame = { ...identity, key, refusals: [], incompleteForms: [], missingApiUses: [] };
    this.frames = frame.isTop ? [frame, ...this.frames] : [...this.frames, frame];
    if (frame.isTop) this.dropped.tools = 0;
    this.#announce({ kind: 'page' });
    return frame;
  }

  /** Ends the frame's running calls as errors, but for forms on their way to another document. */
  closeFrame(frame: Frame, at: number): void {
    const message = frame.isTop
      ? 'The page navigated away, reloaded or closed before the tool answered.'
      : 'The frame navigated away or was removed before the tool answered.';
    for (const call of [...this.calls.running]) {
      if (call.tool.frame !== frame || call.destination !== undefined) continue;
      this.calls.update(call, () => cutOff(call, message, at));
    }
    this.tools.removeFrame(frame);
    if (frame.isTop) this.tools.keepLatestChanges(LIMITS.earlierChangesKept);
    this.frames = this.frames.filter((open) => open !== frame);
    this.#announce({ kind: 'page' });
  }

  startCall(start: Pick<Call, 'id' | 'tool' | 'caller' | 'args' | 'startedAt' | 'hasSignal'>): Call {
    const call: Call = { ...start, sequence: ++this.#sequence, status: 'running', effects: [] };
    this.calls.add(call);
    return call;
  }

  /** Running calls stay, so that they can still be aborted. */
  clearLog(isUnwanted: (call: Call) => boolean = () => true): void {
    this.tools.changes = [];
    Object.assign(this.dropped, { calls: 0, changes: 0, events: 0 });
    this.calls.remove((call) => call.status !== 'running' && isUnwanted(call));
  }

  noteUnreadable(count: number): void {
    this.dropped.events += count;
    this.#announce({ kind: 'log' });
  }

  /** Replaces the frame's uses of `navigator.modelContext`, or else those of the removed methods. */
  noteMissingApi(frame: Frame, uses: MissingApiUse[], onNavigator: boolean): void {
    const others = frame.missingApiUses.filter(
      ({ member }) => (member === 'navigator.modelContext') !== onNavigator,
    );
    this.#changeFrame(frame, { missingApiUses: [...others, ...uses.slice(0, LIMITS.refusalsPerFrame)] });
  }

  /** An event can touch only the frame that sent it, and that frame's tools and calls. */
  apply(frame: Frame, event: Exclude<PageEvent, { type: 'json-ld' }>): void {
    switch (event.type) {
      case 'tool-added':
        return this.tools.add(frame, event);
      case 'tool-removed':
        return this.tools.remove(frame, event.id, event.at);
      case 'hints-dropped':
        return this.tools.noteDroppedHints(frame, event);
      case 'runtime':
        return this.#changeFrame(frame, { runtime: runtimeOf(event) });
      case 'incomplete-forms':
        return this.#changeFrame(frame, { incompleteForms: event.forms.slice(0, LIMITS.refusalsPerFrame) });
      case 'api-missing':
        return this.noteMissingApi(frame, event.uses, false);
      case 'tool-refused': {
        const { type, ...refusal } = event;
        return this.#changeFrame(frame, {
          refusals: [...frame.refusals, refusal].slice(-LIMITS.refusalsPerFrame),
        });
      }
      case 'call-started': {
        const { id, at, caller, args, hasSignal } = event;
        const tool = this.tools.find(frame, event.toolId);
        if (!tool || this.calls.find(id)) return this.noteUnreadable(1);
        this.startCall({ id, tool, caller, args: bounded(args), startedAt: at, hasSignal });
        return;
      }
      default: {
        const call = this.calls.find(event.id);
        if (call?.tool.frame === frame) this.calls.update(call, () => applyCallEvent(call, event));
      }
    }
  }

  #changeFrame(frame: Frame, change: Partial<Frame>): void {
    Object.assign(frame, change);
    this.#announce({ kind: 'page' });
  }

  #announce(change: Change): void {
    for (const listener of this.#listeners) listener(change);
  }
}
