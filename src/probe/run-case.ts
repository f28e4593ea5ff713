import type { Inspector } from '../inspector/inspector.ts';
import type { Call } from '../model/call.ts';
import type { Tool } from '../model/tool.ts';
import type { ProbeCase } from './cases.ts';
import { judge, type Outcome } from './judge.ts';

const TIME_LIMIT_S = 10;

export interface Trial extends Outcome {
  call: Call;
}

/** Runs one case, and aborts it if it takes too long. Throws where the tool cannot be run. */
export function startCase(
  inspector: Inspector,
  tool: Tool,
  probeCase: ProbeCase,
): { call: Call; trial: Promise<Trial> } {
  const call = inspector.run(tool, probeCase.args);
  let givenUp: Outcome | undefined;
  const giveUp = (outcome: Outcome) => {
    if (call.status !== 'running') return;
    givenUp = outcome;
    inspector.abort(call);
  };
  const timer = setTimeout(
    () => giveUp({ kind: 'no answer', detail: `Aborted after ${TIME_LIMIT_S} s.` }),
    TIME_LIMIT_S * 1_000,
  );
  const unsubscribe = inspector.recording.subscribe(() => {
    if (call.waiting)
      queueMicrotask(() =>
        giveUp({ kind: 'accepted', detail: 'The form was filled in. It was not submitted.' }),
      );
  });
  const trial = inspector.whenEnded(call).then(() => {
    clearTimeout(timer);
    unsubscribe();
    return { ...(givenUp ?? judge(call, probeCase)), call };
  });
  return { call, trial };
}
