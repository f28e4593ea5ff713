import { wrap, type Remote } from 'comlink';
import { useLayoutEffect, useState } from 'preact/hooks';
import { isComplete, type Call } from '../../src/model/call.ts';
import type { Payload } from '../../src/protocol/events.ts';
import type { Source } from '../../src/results/reader.ts';
import { inspector } from '../state/recording.ts';
import { ImageReader } from './image-reader.ts';

export type Reader = ImageReader | Remote<ImageReader>;

const LONGEST_READ_HERE = 60_000;

export function sourceOf(payload: Payload, isJson: boolean, unwraps: boolean): Source {
  return { text: payload.text, isJson, isCut: !isComplete(payload), unwraps };
}

/**
 * What `read` makes with a reader, which is a worker's if there are many `characters` to read and lasts until
 * `inputs` change. A failure is thrown to the nearest `Contained`.
 */
export function useReader<Value>(
  characters: number,
  read: (reader: Reader) => Promise<Value>,
  inputs: unknown[],
): Value | undefined {
  const [outcome, setOutcome] = useState<{ value?: Value; error?: unknown }>({});
  useLayoutEffect(() => {
    let isCurrent = true;
    const settle = (settled: typeof outcome) => isCurrent && setOutcome(settled);
    const worker =
      characters > LONGEST_READ_HERE
        ? new Worker(new URL('./reader-worker.ts', import.meta.url), { type: 'module' })
        : undefined;
    worker?.addEventListener('error', () => settle({ error: new Error('Its reader stopped.') }));
    settle({});
    read(worker ? wrap<ImageReader>(worker) : new ImageReader()).then(
      (value) => settle({ value }),
      (error: unknown) => settle({ error }),
    );
    return () => {
      isCurrent = false;
      worker?.terminate();
    };
  }, inputs);
  if (outcome.error) throw outcome.error;
  return outcome.value;
}

/** Whether all of a call's result that will ever come has come. */
export function useHasArrived(call: Call): boolean {
  const [ended, setEnded] = useState<Call>();
  // An aborted call has ended before its result begins to come.
  useLayoutEffect(
    () => void (call.returned && inspector.whenEnded(call).then(setEnded)),
    [call, !call.returned],
  );
  return !call.returned || isComplete(call.returned) || ended === call;
}
