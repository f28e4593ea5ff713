import { changedParts, readDeclaration } from '../model/definition.ts';
import type { Frame, Tool, ToolChange, ToolDefinition } from '../model/tool.ts';
import type { EventOf } from '../protocol/events.ts';
import { LIMITS } from '../protocol/limits.ts';
import type { Ledger } from './change.ts';

interface FrameTools {
  /** By the id that the frame gave them. */
  live: Map<string, Tool>;
  lastDefinitions: Map<string, ToolDefinition>;
}

/** The live tools of every frame, and the timeline of their comings and goings. */
export class ToolRegistry {
  changes: ToolChange[] = [];
  readonly #ledger: Ledger;
  readonly #frames = new Map<Frame, FrameTools>();
  #count = 0;
  #list: readonly Tool[] | undefined;

  constructor(ledger: Ledger) {
    this.#ledger = ledger;
  }

  /** In order of registration within each frame. The array is replaced when it changes. */
  get list(): readonly Tool[] {
    return (this.#list ??= [...this.#frames.values()].flatMap(({ live }) => [...live.values()]));
  }

  find(frame: Frame, id: string): Tool | undefined {
    return this.#frames.get(frame)?.live.get(id);
  }

  add(frame: Frame, { type, id, at, declaration, ...details }: EventOf<'tool-added'>): void {
    this.remove(frame, id, at);
    if (this.#count >= LIMITS.toolsPerPage) {
      this.#ledger.dropped.tools++;
      return this.#ledger.announce({ kind: 'log' });
    }
    const definition = readDeclaration(declaration);
    const { lastDefinitions } = this.#toolsOf(frame);
    const last = lastDefinitions.get(definition.name);
    const previous = last && changedParts(last, definition).length > 0 ? last : undefined;
    if (lastDefinitions.size >= LIMITS.toolsPerPage * 2) lastDefinitions.clear();
    lastDefinitions.set(definition.name, definition);

    const sequence = this.#ledger.nextSequence();
    const tool: Tool = { ...details, key: `${sequence}`, definition, frame, previous };
    this.#log({ sequence, at, change: previous ? 'changed' : 'added', tool });
    this.insert(frame, id, tool);
  }

  insert(frame: Frame, id: string, tool: Tool): void {
    this.#toolsOf(frame).live.set(id, tool);
    this.#count++;
    this.#list = undefined;
    this.#ledger.announce({ kind: 'tool', tool });
  }

  remove(frame: Frame, id: string, at: number): void {
    const tool = this.find(frame, id);
    if (!tool) return;
    this.#toolsOf(frame).live.delete(id);
    this.#log({ sequence: this.#ledger.nextSequence(), at, change: 'removed', tool });
    this.#forget(tool);
  }

  removeFrame(frame: Frame): void {
    const tools = this.#frames.get(frame)?.live.values() ?? [];
    this.#frames.delete(frame);
    for (const tool of tools) this.#forget(tool);
  }

  keepLatestChanges(count: number): void {
    this.#ledger.dropped.changes += Math.max(0, this.changes.length - count);
    this.changes = this.changes.slice(-count);
  }

  noteDroppedHints(frame: Frame, { id, hints }: EventOf<'hints-dropped'>): void {
    const tool = this.find(frame, id);
    if (!tool) return;
    tool.droppedHints = hints;
    this.#ledger.announce({ kind: 'tool', tool });
  }

  #toolsOf(frame: Frame): FrameTools {
    const tools = this.#frames.get(frame) ?? { live: new Map(), lastDefinitions: new Map() };
    this.#frames.set(frame, tools);
    return tools;
  }

  #forget(tool: Tool): void {
    this.#count--;
    this.#list = undefined;
    this.#ledger.announce({ kind: 'tool-removed', tool });
  }

  #log(change: ToolChange): void {
    if (this.changes.length >= LIMITS.changesKept) this.keepLatestChanges(LIMITS.changesKept * 0.9);
    this.changes.push(change);
  }
}
