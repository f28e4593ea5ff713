import { batch, computed, effect, signal } from '@preact/signals';
import type { Inspector } from '../../src/inspector/inspector.ts';
import type { Call } from '../../src/model/call.ts';
import { toolIdentity, type Tool } from '../../src/model/tool.ts';
import type { Change } from '../../src/recording/change.ts';
import type { Recording } from '../../src/recording/recording.ts';
import { receiveInspector } from '../host/handover.ts';

/** The inspected tab. Modules that import this one wait until the DevTools page has handed it over. */
export const inspector: Inspector = await receiveInspector();

/** A recording from a file, shown read-only in the tab's stead. */
export const imported = signal<{ fileName: string; recording: Recording } | undefined>(undefined);
export const recording = computed(() => imported.value?.recording ?? inspector.recording);
export const isLive = computed(() => imported.value === undefined);

/** A recording changes in place. Each of these counts up, at most once a frame, when its part has changed. */
export const revisions = { page: signal(0), log: signal(0), findings: signal(0) };
type Part = keyof typeof revisions;

const dueParts = new Set<Part>();

/** Inside a frame callback, so that what the change draws is painted in that same frame. */
export function redraw(part: Part): void {
  if (dueParts.size === 0) requestAnimationFrame(publish);
  dueParts.add(part);
}

/** Runs `work` in a task of its own, but not before what is due has been drawn. */
export function afterDrawing(work: () => void): Promise<void> {
  const run = () =>
    !dueParts.has('log') ? work() : new Promise(requestAnimationFrame).then(() => later(work));
  return later(run);
}

const later = (task: () => unknown): Promise<void> =>
  scheduler.postTask(task, { priority: 'background' }).then(() => undefined);

function publish(): void {
  const parts = [...dueParts];
  dueParts.clear();
  batch(() => parts.forEach((part) => revisions[part].value++));
}

function noteChange({ kind }: Change): void {
  if (kind === 'page' || kind === 'tool' || kind === 'tool-removed') redraw('page');
  redraw('log');
}

effect(() => recording.value.subscribe(noteChange));

export const tools = computed(() => (void revisions.page.value, recording.value.tools.list));
/** A new array on every change, since frames change in place. */
export const frames = computed(() => (void revisions.page.value, [...recording.value.frames]));
export const topFrame = computed(() => frames.value.find((frame) => frame.isTop));

/** The live tool that a logged call would run now: its own, or the only one that has taken its place. */
export function successorOf(tool: Tool): Tool | undefined {
  const same = sameToolsAs(tool);
  return same.find(({ frame }) => frame === tool.frame) ?? (same.length === 1 ? same[0] : undefined);
}

/** More than one where look-alike frames use one name. */
export function sameToolsAs(tool: Tool): Tool[] {
  const identity = toolIdentity(tool);
  return tools.value.filter(
    (other) => other.definition.name === tool.definition.name && toolIdentity(other) === identity,
  );
}

/** Call this in a component to have it drawn again as calls change. */
export function watchCalls(): readonly Call[] {
  void revisions.log.value;
  return recording.value.calls.list;
}
