import { signal } from '@preact/signals';
import { isSurelyReadOnly } from '../../../src/inference/needs-confirmation.ts';
import type { Call } from '../../../src/model/call.ts';
import type { Tool } from '../../../src/model/tool.ts';
import type { ProbeCase } from '../../../src/probe/cases.ts';
import { startCase, type Trial } from '../../../src/probe/run-case.ts';
import { inspector } from '../../state/recording.ts';
import { liveVersionOf } from '../live-tool.ts';

/** One go through the cases, one call at a time. */
export class ProbeRun {
  readonly cases: readonly ProbeCase[];
  readonly trials = signal<readonly Trial[]>([]);
  readonly isRunning = signal(true);
  /** Why it ended early. */
  readonly interruption = signal<string | undefined>(undefined);
  #call: Call | undefined;

  constructor(tool: Tool, cases: readonly ProbeCase[], isConfirmed: boolean) {
    this.cases = cases;
    this.#runAll(tool, isConfirmed).catch((error: Error) => this.stop(`Stopped. ${error.message}`));
  }

  stop(reason = 'Stopped.'): void {
    if (!this.isRunning.peek()) return;
    this.isRunning.value = false;
    this.interruption.value = reason;
    if (this.#call) inspector.abort(this.#call);
  }

  async #runAll(tool: Tool, isConfirmed: boolean): Promise<void> {
    for (const probeCase of this.cases) {
      const live = await liveVersionOf(tool);
      if (!this.isRunning.peek()) return;
      if (!isConfirmed && !isSurelyReadOnly(live.definition))
        throw new Error('The tool is no longer read-only.');
      const { call, trial } = startCase(inspector, live, probeCase);
      this.#call = call;
      const ended = await trial;
      this.trials.value = [...this.trials.peek(), ended];
      if (!this.isRunning.peek()) return;
    }
    this.isRunning.value = false;
  }
}
