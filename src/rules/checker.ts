import type { Call } from '../model/call.ts';
import type { Tool } from '../model/tool.ts';
import type { Change } from '../recording/change.ts';
import type { Recording } from '../recording/recording.ts';
import type { Validate } from '../schema/verdict.ts';
import { validateCall } from './call-verdicts.ts';
import { Observations } from './observations.ts';
import { bySeverity, type CallVerdicts, type Finding, type Rule } from './rule.ts';
import { checkCall, checkPage, checkTool } from './run.ts';

const SLICE_MS = 6;
const MOST_VALIDATIONS_AT_ONCE = 64;

export interface CheckerOptions {
  rules: readonly Rule[];
  validate: Validate;
  /** Called after each slice of work that changed a finding. */
  onUpdate?(): void;
  /** Runs `slice` in a later task. */
  schedule?(slice: () => void): void;
}

/** Keeps the findings of a recording up to date, checking only what changed, a few milliseconds at a time. */
export class Checker {
  readonly #recording: Recording;
  readonly #options: CheckerOptions;
  readonly #unsubscribe: () => void;
  readonly #ofDefinition = new WeakMap<Tool, Finding[]>();
  readonly #observations = new Observations();
  readonly #verdicts = new WeakMap<Call, { returned: Call['returned']; verdicts: CallVerdicts }>();
  /** A schema that spins costs its time limit once, not once per call. */
  readonly #unvalidatable = new WeakSet<Tool>();
  readonly #dueTools: Set<Tool>;
  readonly #dueCalls: Set<Call>;
  #ofPage = new Map<Tool | undefined, Finding[]>();
  #pageIsDue = true;
  #pageCheck: { steps: Iterator<Finding | undefined>; found: Map<Tool | undefined, Finding[]> } | undefined;
  #validations = 0;
  #isScheduled = false;
  #hasNews = false;
  #onSettled: (() => void)[] = [];

  constructor(recording: Recording, options: CheckerOptions) {
    this.#recording = recording;
    this.#options = options;
    this.#dueTools = new Set(recording.tools.list);
    this.#dueCalls = new Set(recording.calls.list);
    this.#unsubscribe = recording.subscribe((change) => this.#note(change));
    this.#schedule();
  }

  /** What is known so far about a tool, the worst first. */
  ofTool(tool: Tool): Finding[] {
    return [
      ...this.#observations.ofTool(tool),
      ...(this.#ofDefinition.get(tool) ?? []),
      ...(this.#ofPage.get(tool) ?? []),
    ].sort(bySeverity);
  }

  ofCall(call: Call): Finding[] {
    return this.#observations.ofCall(call);
  }

  /** Findings that belong to no live tool. */
  ofPage(): Finding[] {
    const gone = this.#observations.ofToolsOtherThan(this.#recording.tools.list);
    return [...(this.#ofPage.get(undefined) ?? []), ...gone].sort(bySeverity);
  }

  all(): Finding[] {
    return [...this.ofPage(), ...this.#recording.tools.list.flatMap((tool) => this.ofTool(tool))];
  }

  /** Checks a tool ahead of the queue. */
  checkNow(tool: Tool): void {
    if (!this.#dueTools.delete(tool)) return;
    this.#ofDefinition.set(tool, checkTool(this.#options.rules, tool));
    this.#hasNews = true;
  }

  settled(): Promise<void> {
    this.#schedule();
    return new Promise((resolve) => this.#onSettled.push(resolve));
  }

  dispose(): void {
    this.#unsubscribe();
    this.#dueTools.clear();
    this.#dueCalls.clear();
  }

  #note(change: Change): void {
    if (change.kind === 'log') return;
    if (change.kind === 'call') this.#dueCalls.add(change.call);
    else if (change.kind === 'calls-removed') {
      for (const call of change.calls) {
        this.#dueCalls.delete(call);
        this.#observe(call, []);
      }
    } else {
      if (change.kind === 'tool') this.#dueTools.add(change.tool);
      if (change.kind === 'tool-removed') this.#dueTools.delete(change.tool);
      this.#pageIsDue = true;
    }
    this.#schedule();
  }

  #schedule(): void {
    if (this.#isScheduled) return;
    this.#isScheduled = true;
    (this.#options.schedule ?? ((slice) => setTimeout(slice)))(() => this.#runSlice());
  }

  #runSlice(): void {
    this.#isScheduled = false;
    const deadline = performance.now() + SLICE_MS;
    const steps = this.#steps();
    let isIdle = false;
    while (!isIdle && performance.now() < deadline) isIdle = steps.next().done === true;
    if (this.#hasNews) this.#options.onUpdate?.();
    this.#hasNews = false;
    if (!isIdle) this.#schedule();
    else if (this.#validations === 0) for (const resolve of this.#onSettled.splice(0)) resolve();
  }

  *#steps(): Generator<void> {
    for (const tool of this.#dueTools) yield this.checkNow(tool);
    for (const call of this.#dueCalls) {
      if (this.#validations >= MOST_VALIDATIONS_AT_ONCE) break;
      yield this.#checkCall(call);
    }
    while (this.#pageCheck || this.#pageIsDue) yield this.#stepThroughPage();
  }

  #stepThroughPage(): void {
    if (!this.#pageCheck) {
      this.#pageIsDue = false;
      this.#pageCheck = {
        steps: checkPage(this.#options.rules, this.#recording.snapshot()),
        found: new Map(),
      };
    }
    const { steps, found } = this.#pageCheck;
    const step = steps.next();
    if (step.done) {
      this.#ofPage = found;
      this.#pageCheck = undefined;
      this.#hasNews = true;
    } else if (step.value) {
      const findings = found.get(step.value.tool) ?? [];
      findings.push(step.value);
      found.set(step.value.tool, findings);
    }
  }

  #checkCall(call: Call): void {
    this.#dueCalls.delete(call);
    const known = this.#verdicts.get(call);
    this.#observe(call, checkCall(this.#options.rules, call, known?.verdicts ?? {}));
    const isNew = !known || known.returned !== call.returned;
    if (isNew && call.status === 'ok' && !this.#unvalidatable.has(call.tool)) void this.#validate(call);
  }

  async #validate(call: Call): Promise<void> {
    const entry = { returned: call.returned, verdicts: {} };
    this.#verdicts.set(call, entry);
    this.#validations++;
    const verdicts = await validateCall(call, this.#options.validate);
    this.#validations--;
    entry.verdicts = verdicts;
    const kinds = [verdicts.args?.kind, verdicts.result?.kind];
    if (kinds.includes('unusable') && !kinds.includes('valid')) this.#unvalidatable.add(call.tool);
    if (kinds.includes('invalid') && this.#recording.calls.find(call.id)) this.#dueCalls.add(call);
    this.#schedule();
  }

  #observe(call: Call, findings: Finding[]): void {
    if (this.#observations.set(call, findings)) this.#hasNews = true;
  }
}
