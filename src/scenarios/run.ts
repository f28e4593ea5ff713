import type { Inspector } from '../inspector/inspector.ts';
import type { Call } from '../model/call.ts';
import type { Tool } from '../model/tool.ts';
import type { Recording } from '../recording/recording.ts';
import { excerpt, showValue } from '../text/excerpt.ts';
import { addressOf, toolsFor } from './find-tool.ts';
import { argumentsFor, assertExpected } from './judge.ts';
import type { Scenario, Step } from './scenario.ts';

export interface StepOutcome {
  step: Step;
  /** "waiting" is for the tool to appear. A run ends with only the last four. */
  status: 'pending' | 'waiting' | 'running' | 'passed' | 'failed' | 'aborted' | 'skipped';
  call?: Call;
  /** Why it failed, on one line. */
  message?: string;
}

export interface ScenarioOutcome {
  status: 'passed' | 'failed' | 'aborted';
  steps: readonly StepOutcome[];
}

export interface RunOptions {
  signal?: AbortSignal;
  /** Gets a new array whenever a step's status changes; `index` is that step's. */
  onProgress?(steps: readonly StepOutcome[], index: number): void;
  /** Asked before each call. `false` aborts the run. */
  mayRun?(tool: Tool): boolean | Promise<boolean>;
  /** How long a step waits for its tool. */
  waitMs?: number;
  /** How long a call may take before it is aborted and its step fails. No limit by default. */
  timeoutMs?: number;
}

const WAIT_MS = 10_000;

/** Resolves when `isTrue`, the time is up or the signal fires. */
export function waitUntil(
  recording: Recording,
  isTrue: () => boolean,
  { signal, waitMs = WAIT_MS }: RunOptions,
): Promise<void> {
  if (signal?.aborted || isTrue()) return Promise.resolve();
  return new Promise((resolve) => {
    let isDue = false;
    const finish = () => {
      unsubscribe();
      clearTimeout(timer);
      signal?.removeEventListener('abort', finish);
      resolve();
    };
    // Once per batch of events, which may register thousands of tools.
    const unsubscribe = recording.subscribe(() => {
      if (isDue) return;
      isDue = true;
      queueMicrotask(() => {
        isDue = false;
        if (isTrue()) finish();
      });
    });
    const timer = setTimeout(finish, waitMs);
    signal?.addEventListener('abort', finish);
  });
}

/** A call that sent its frame to another document leaves tools behind that are about to go. */
function isLeaving({ frames }: Recording, call: Call | undefined): boolean {
  const navigated = call?.effects.some(
    (effect) => effect.kind === 'navigation' && /^(?:push|replace|reload|traverse)$/.test(effect.action),
  );
  return Boolean(navigated) && call?.destination === undefined && frames.some((f) => f === call?.tool.frame);
}

function onlyToolFor(recording: Recording, step: Step, { waitMs = WAIT_MS }: RunOptions): Tool {
  const [tool, ...others] = toolsFor(recording, step);
  const name = showValue(step.tool);
  const where = step.frame === undefined ? 'the page' : `a frame at ${excerpt(step.frame)}`;
  if (others.length > 0) throw new Error(`${name} is in more than one frame at that address.`);
  if (tool) return tool;
  const namesake = recording.tools.list.find(({ definition }) => definition.name === step.tool);
  const address = addressOf(namesake?.frame, recording.frames);
  const hint = address
    ? ` There is one in the frame ${excerpt(address)}.`
    : ' There is one in the page itself.';
  throw new Error(`No tool ${name} appeared in ${where} within ${waitMs / 1000} s.${namesake ? hint : ''}`);
}

async function finish(inspector: Inspector, call: Call, { signal, timeoutMs }: RunOptions): Promise<void> {
  const limit = timeoutMs === undefined ? undefined : AbortSignal.timeout(Math.ceil(timeoutMs));
  const stop = AbortSignal.any([signal, limit].filter((one) => one !== undefined));
  const stopped = new Promise((resolve) => (stop.aborted ? resolve(0) : (stop.onabort = resolve)));
  await Promise.race([inspector.whenEnded(call), stopped]);
  stop.onabort = null;
  const reason = call.waiting ? ': its form waits for a person to submit it' : '';
  inspector.abort(call);
  if (limit?.aborted) throw new Error(`The call did not end within ${Number(timeoutMs) / 1000} s${reason}.`);
}

/** Runs the steps on the page as it is, up to the first that fails. Opening `scenario.url` is the host's job. */
export async function runScenario(
  inspector: Inspector,
  scenario: Scenario,
  options: RunOptions = {},
): Promise<ScenarioOutcome> {
  const { recording } = inspector;
  const { signal, onProgress, mayRun } = options;
  const calls: Call[] = [];
  let steps = scenario.steps.map((step): StepOutcome => ({ step, status: 'pending' }));

  const report = (index: number, change: Omit<StepOutcome, 'step'>) => {
    steps = steps.map((outcome, at) => (at === index ? { ...outcome, ...change } : outcome));
    onProgress?.(steps, index);
  };

  const runStep = async (step: Step, index: number): Promise<'passed' | 'aborted'> => {
    const args = JSON.stringify(argumentsFor(step, calls));
    report(index, { status: 'waiting' });
    await waitUntil(recording, () => !isLeaving(recording, calls.at(-1)), options);
    await waitUntil(recording, () => toolsFor(recording, step).length > 0, options);
    if (signal?.aborted) return 'aborted';
    if ((await mayRun?.(onlyToolFor(recording, step, options))) === false || signal?.aborted)
      return 'aborted';
    // Found anew, since it may have been registered again while the user made up their mind.
    const call = inspector.run(onlyToolFor(recording, step, options), args);
    calls.push(call);
    report(index, { status: 'running', call });
    await finish(inspector, call, options);
    if (call.status === 'aborted' || signal?.aborted) return 'aborted';
    assertExpected(step, call);
    return 'passed';
  };

  let status: ScenarioOutcome['status'] = 'passed';
  for (const [index, step] of scenario.steps.entries()) {
    if (status !== 'passed') {
      report(index, { status: 'skipped' });
      continue;
    }
    const ending = await runStep(step, index).then(
      (status) => ({ status }),
      ({ message }: Error) => ({ status: 'failed' as const, message }),
    );
    status = ending.status;
    report(index, ending);
  }
  return { status, steps };
}
