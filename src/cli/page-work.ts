import type { Tool } from '../model/tool.ts';
import { readScenarioFile } from '../scenarios/file.ts';
import { addressOf } from '../scenarios/find-tool.ts';
import { runScenario, type RunOptions, type StepOutcome } from '../scenarios/run.ts';
import type { Scenario } from '../scenarios/scenario.ts';
import type { Json } from '../model/json.ts';
import { whyNoApi } from '../reports/notes.ts';
import type { ScenarioResult, Subject } from '../reports/subject.ts';
import { checkRecording } from './check-recording.ts';
import { nameOfFile, readFileWith } from './read-file.ts';
import type { Settings } from './settings.ts';
import type { Tab } from './tab/tab.ts';
import { EXIT, exitWithAtLeast, tell } from './terminal.ts';

export type FiledScenario = Scenario & { file: string };

export async function readScenarios(files: string[]): Promise<FiledScenario[]> {
  const all: FiledScenario[] = [];
  for (const file of files) {
    const scenarios = await readFileWith(file, readScenarioFile);
    if (scenarios.length === 0) throw new Error(`${nameOfFile(file)}: It has no scenarios.`);
    for (const scenario of scenarios) all.push({ ...scenario, file: nameOfFile(file) });
  }
  return all;
}

export async function checkTab(url: string, tab: Tab, settings: Settings): Promise<Subject> {
  await tab.completeRecording();
  return checkRecording(url, tab.recording, settings);
}

export function requireApi({ recording }: Tab): void {
  const problem = whyNoApi(recording.snapshot());
  if (problem) throw new Error(problem);
}

/** Runs a scenario on the tab as it is, and tells of each step as it ends. */
export async function replay(tab: Tab, scenario: FiledScenario, timeoutMs: number): Promise<ScenarioResult> {
  const { name, file } = scenario;
  tell(`Scenario ${name}`);
  const onProgress: RunOptions['onProgress'] = (steps, index) => {
    const { step, status, message } = steps[index] as StepOutcome;
    if (status === 'waiting' || status === 'running') return;
    tell(`  ${index + 1}/${steps.length} ${step.tool}: ${status}${message ? `. ${message}` : ''}`);
  };
  const options = { signal: tab.signal, timeoutMs, waitMs: Math.min(timeoutMs, 10_000), onProgress };
  const outcome = await tab.observe(() => runScenario(tab.inspector, scenario, options));
  if (outcome.status !== 'passed') exitWithAtLeast(EXIT.failed);
  const steps = outcome.steps.map(({ step, status, message }) => ({ tool: step.tool, status, message }));
  return { name, file, status: outcome.status, steps };
}

/** One call, as a scenario of one step. Run it inside `tab.observe`. */
export async function callTool(tab: Tab, tool: Tool, args: Json, limits: RunOptions): Promise<StepOutcome> {
  const { name } = tool.definition;
  const step = {
    tool: name,
    frame: addressOf(tool.frame, tab.recording.frames),
    args,
    expect: 'succeeds' as const,
  };
  const options = { ...limits, signal: tab.signal, waitMs: 1_000 };
  const { steps } = await runScenario(tab.inspector, { name, steps: [step] }, options);
  return steps[0] as StepOutcome;
}
