import { computed, signal } from '@preact/signals';
import { isOrSeemsConsequential } from '../../src/inference/needs-confirmation.ts';
import type { Tool } from '../../src/model/tool.ts';
import { toolsFor } from '../../src/scenarios/find-tool.ts';
import { runScenario, waitUntil, type ScenarioOutcome, type StepOutcome } from '../../src/scenarios/run.ts';
import type { Scenario } from '../../src/scenarios/scenario.ts';
import { readAddress } from '../host/inspected-page.ts';
import { openPage } from '../host/open-page.ts';
import { inspector } from '../state/recording.ts';
import { selectEntry } from '../state/selection.ts';
import type { Entry } from './library.ts';

export interface Run {
  entryId: string;
  status: 'running' | ScenarioOutcome['status'];
  steps: readonly StepOutcome[];
  /** Why it could not begin. */
  message?: string;
  question?: { names: string[]; answer(isConfirmed: boolean): void };
  abort(): void;
}

/** The latest run. It goes on while other views are shown. */
export const currentRun = signal<Run | undefined>(undefined);
export const isRunning = computed(() => currentRun.value?.status === 'running');

function update(part: Partial<Run>): void {
  if (currentRun.value) currentRun.value = { ...currentRun.value, ...part };
}

async function ask(names: string[]): Promise<boolean> {
  const isConfirmed = await new Promise<boolean>((answer) => update({ question: { names, answer } }));
  update({ question: undefined });
  return isConfirmed;
}

/** A tool that has yet to appear is judged by its name. */
function consequentialNames({ steps }: Scenario): string[] {
  const names = new Set<string>();
  for (const step of steps) {
    const definition = toolsFor(inspector.recording, step)[0]?.definition ?? {
      name: step.tool,
      description: '',
    };
    if (isOrSeemsConsequential(definition)) names.add(step.tool);
  }
  return [...names];
}

async function openStartPage(url: string, signal: AbortSignal): Promise<void> {
  const { href } = new URL(url);
  const address = await readAddress();
  if (address === href || signal.aborted) return;
  const topFrame = () => inspector.recording.frames.find(({ isTop }) => isTop);
  const before = topFrame();
  const isSameDocument = href.includes('#') && href.split('#')[0] === address?.split('#')[0];
  const isOpen = () => isSameDocument || (topFrame() ?? before) !== before;
  openPage(href);
  await waitUntil(inspector.recording, isOpen, { signal });
  if (!isOpen() && !signal.aborted) throw new Error('The start page did not open.');
}

async function play(scenario: Scenario, signal: AbortSignal): Promise<Run['status']> {
  const names = consequentialNames(scenario);
  let isConfirmed = names.length > 0;
  if (isConfirmed && !(await ask(names))) return 'aborted';
  if (scenario.url) await openStartPage(scenario.url, signal);
  const mayRun = async ({ definition }: Tool) => {
    if (isConfirmed || !isOrSeemsConsequential(definition)) return true;
    return (isConfirmed = await ask([definition.name]));
  };
  const onProgress = (steps: readonly StepOutcome[], index: number) => {
    update({ steps });
    if (steps[index]?.status === 'running') selectEntry(steps[index].call);
  };
  return (await runScenario(inspector, scenario, { signal, mayRun, onProgress })).status;
}

export async function startRun({ id }: Entry, scenario: Scenario): Promise<void> {
  const controller = new AbortController();
  const abort = () => {
    controller.abort();
    currentRun.value?.question?.answer(false);
  };
  currentRun.value = { entryId: id, status: 'running', steps: [], abort };
  try {
    update({ status: await play(scenario, controller.signal) });
  } catch (error) {
    update({ status: 'failed', message: (error as Error).message });
  }
}
