import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isOrSeemsConsequential } from '../../src/inference/needs-confirmation.ts';
import type { Tool } from '../../src/model/tool.ts';
import { runTool } from '../state/runs.ts';
import type { Arguments } from './arguments.ts';
import { liveVersionOf } from './live-tool.ts';
import { verdictOn, type Contract } from './validation.ts';

/** How far the arguments `text` have come. */
interface Progress {
  stage: 'checking' | 'refused' | 'asking';
  text: string;
}

/** The way from a press of Run to a call. Whatever is sent is the text that stood there at the press. */
export function useRun(tool: Tool, contract: Contract, args: Arguments) {
  const text = args.text.value;
  const [progress, setProgress] = useState<Progress>();
  const latestTool = useRef(tool);
  latestTool.current = tool;
  // What was said or asked of other arguments no longer holds.
  useLayoutEffect(() => setProgress((old) => (old?.text === text ? old : undefined)), [text]);

  async function send(json: string, isConfirmed: boolean) {
    const live = await liveVersionOf(latestTool.current);
    if (!isConfirmed && isOrSeemsConsequential(live.definition))
      return setProgress({ stage: 'asking', text: json });
    setProgress(undefined);
    runTool(live, json);
  }

  async function start(isChecked: boolean) {
    const json = args.text.peek();
    if (args.obstacle.peek()) return setProgress({ stage: 'refused', text: json });
    setProgress({ stage: 'checking', text: json });
    const isRefused = isChecked && (await verdictOn(contract, json)).kind === 'invalid';
    if (isRefused) setProgress({ stage: 'refused', text: json });
    else await send(json, false);
  }

  const cancel = () => setProgress(undefined);
  return {
    stage: progress?.text === text ? progress.stage : undefined,
    run: () => void start(true),
    runAnyway: () => void start(false),
    confirm() {
      cancel();
      void send(text, true);
    },
    cancel,
  };
}

export type Run = ReturnType<typeof useRun>;
