import { computed, effect, signal } from '@preact/signals';
import type { Call } from '../../src/model/call.ts';
import type { Tool, ToolChange } from '../../src/model/tool.ts';
import { recording, revisions, sameToolsAs } from './recording.ts';

/** Long enough that a tool which re-registers, or a page that reloads, does not take the form from under the user. */
const GRACE_MS = 1_500;

export const currentView = signal<'tools' | 'findings' | 'scenarios' | 'drafts'>('tools');

const chosen = signal<{ tool: Tool; rivals: ReadonlySet<Tool> } | undefined>(undefined);
const isLongGone = signal(false);

/** The chosen tool, or the one that has taken its place since. A twin in a look-alike frame never does. */
const liveTool = computed(() => {
  if (!chosen.value) return undefined;
  const { tool, rivals } = chosen.value;
  return sameToolsAs(tool).find((candidate) => !rivals.has(candidate));
});

let lastLive: Tool | undefined;
export const selectedTool = computed(() => {
  lastLive = liveTool.value ?? lastLive;
  return liveTool.value ?? (chosen.value && !isLongGone.value ? lastLive : undefined);
});
export const isSelectedToolLive = computed(() => liveTool.value !== undefined);

effect(() => {
  isLongGone.value = false;
  if (isSelectedToolLive.value || !chosen.value) return;
  const timer = setTimeout(() => (isLongGone.value = true), GRACE_MS);
  return () => clearTimeout(timer);
});

export function selectTool(tool: Tool | undefined): void {
  lastLive = tool;
  const twins = tool ? sameToolsAs(tool) : [];
  chosen.value = tool && {
    tool,
    rivals: new Set(twins.includes(tool) ? twins.filter((twin) => twin !== tool) : []),
  };
}

export function showTool(tool: Tool): void {
  selectTool(tool);
  currentView.value = 'tools';
}

/** Whether the log also lists registrations, removals and changed definitions. */
export const showsChanges = signal(false);

export type LogEntry = Call | ToolChange;
export const isCall = (entry: LogEntry): entry is Call => 'status' in entry;

const chosenEntry = signal<LogEntry | undefined>(undefined);

/** What is selected in the log, for as long as the log holds it. */
export const selectedEntry = computed(() => {
  void revisions.log.value;
  const entry = chosenEntry.value;
  if (!entry) return undefined;
  const isKept = isCall(entry)
    ? recording.value.calls.find(entry.id) === entry
    : recording.value.tools.changes.includes(entry);
  return isKept ? entry : undefined;
});

export function selectEntry(entry: LogEntry | undefined): void {
  chosenEntry.value = entry;
}
