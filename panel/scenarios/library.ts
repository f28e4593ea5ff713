import { batch, computed, signal } from '@preact/signals';
import { editOf, scenarioOf, type ScenarioEdit } from '../../src/scenarios/edit.ts';
import { readScenarioFile, writeScenarioFile } from '../../src/scenarios/file.ts';
import type { Scenario } from '../../src/scenarios/scenario.ts';
import { downloadFile, pickFile } from '../host/files.ts';
import { showError } from '../state/messages.ts';
import { topFrame } from '../state/recording.ts';
import { storedScenarios } from './stored-scenarios.ts';

export interface Entry {
  id: string;
  origin: string;
  edit: ScenarioEdit;
  isSaved: boolean;
  /** The stored scenario that the edit began from, as file text. */
  base?: string;
}

const textOf = (scenario: Scenario) => writeScenarioFile([scenario]);
const currentOrigin = () => topFrame.value?.origin ?? '';

/** Edits stay in memory until they are saved. */
const unsaved = signal<ReadonlyMap<string, Entry>>(new Map());
export const selectedId = signal<string | undefined>(undefined);

function setUnsaved(id: string, entry?: Entry): void {
  const next = new Map(unsaved.value);
  if (entry) next.set(id, entry);
  else next.delete(id);
  unsaved.value = next;
}

const saved = computed(() =>
  [...storedScenarios.items.value].map(([id, { origin, scenario }]): Entry => ({
    id,
    origin,
    edit: editOf(scenario),
    isSaved: true,
    base: textOf(scenario),
  })),
);

/** This origin's scenarios. The selected one and the unsaved stay in view when the page goes elsewhere. */
export const entries = computed(() => {
  const isHere = ({ id, origin, edit }: Entry) =>
    id === selectedId.value || origin === currentOrigin() || URL.parse(edit.url)?.origin === currentOrigin();
  const unchanged = saved.value.filter((entry) => !unsaved.value.has(entry.id) && isHere(entry));
  return [...unchanged, ...unsaved.value.values()].sort((a, b) =>
    a.edit.name + a.id < b.edit.name + b.id ? -1 : 1,
  );
});

export function create(edit: ScenarioEdit): void {
  const id = crypto.randomUUID();
  setUnsaved(id, { id, origin: currentOrigin(), edit, isSaved: false });
  selectedId.value = id;
}

export function change(entry: Entry, part: Partial<ScenarioEdit>): void {
  const latest = unsaved.value.get(entry.id) ?? entry;
  setUnsaved(entry.id, { ...latest, edit: { ...latest.edit, ...part }, isSaved: false });
}

export const revert = ({ id }: Entry) => setUnsaved(id);

/** Where another window has saved the same scenario since this edit began, both versions are kept. */
export async function save(entry: Entry, scenario: Scenario): Promise<void> {
  const stored = storedScenarios.items.value.get(entry.id);
  const isOvertaken = stored && ![entry.base, textOf(scenario)].includes(textOf(stored.scenario));
  const id = isOvertaken ? crypto.randomUUID() : entry.id;
  const kept = isOvertaken ? { ...scenario, name: `${scenario.name} (copy)` } : scenario;
  if (!(await storedScenarios.save(id, { origin: entry.origin, scenario: kept }))) return;
  if (isOvertaken)
    showError(`Another window changed this scenario, so yours is saved beside it as "${kept.name}".`);
  const latest = unsaved.value.get(entry.id);
  batch(() => {
    setUnsaved(entry.id);
    // Typed while it was being stored.
    if (latest && latest.edit !== entry.edit) setUnsaved(id, { ...latest, id, base: textOf(kept) });
    if (selectedId.value === entry.id) selectedId.value = id;
  });
}

export async function remove({ id }: Entry): Promise<void> {
  if (await storedScenarios.remove(id)) setUnsaved(id);
}

export function exportScenarios(chosen: readonly Entry[]): void {
  const scenarios: Scenario[] = [];
  for (const { edit } of chosen) {
    try {
      scenarios.push(scenarioOf(edit));
    } catch (error) {
      return showError(`Could not export "${edit.name}". ${(error as Error).message}`);
    }
  }
  const name =
    scenarios.length === 1 ? scenarios[0]?.name.replace(/[^\p{L}\p{N}]+/gu, '-').slice(0, 60) : 'webmcp';
  downloadFile(`${name}.scenarios.json`, writeScenarioFile(scenarios));
}

/** Adds a file's scenarios. It replaces none, and skips those that are here already. */
export async function importScenarios(): Promise<void> {
  try {
    const file = await pickFile();
    if (!file) return;
    const scenarios = readScenarioFile(file.text);
    if (scenarios.length === 0) throw new Error('It holds no scenario.');
    const known = new Map(entries.value.map(({ base, id }) => [base, id]));
    for (const scenario of scenarios) {
      const twin = known.get(textOf(scenario));
      const id = twin ?? crypto.randomUUID();
      if (!twin && !(await storedScenarios.save(id, { origin: currentOrigin(), scenario }))) return;
      selectedId.value = id;
    }
  } catch (error) {
    showError(`Could not import the file. ${(error as Error).message}`);
  }
}
