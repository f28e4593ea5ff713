/** The outcome of `work`, unless `signal` fires or the time is up first. `failure` begins that error's message. */
export function inTime<Value>(
  work: Promise<Value>,
  ms: number,
  signal: AbortSignal,
  failure: string,
): Promise<Value> {
  return new Promise((resolve, reject) => {
    const stop = (reason: unknown) => {
      clearTimeout(timer);
      signal.removeEventListener('abort', onAbort);
      reject(reason);
    };
    const onAbort = () => stop(signal.reason);
    const timer = setTimeout(() => stop(new Error(`${failure} within ${ms / 1000} s.`)), ms);
    signal.addEventListener('abort', onAbort);
    work.then(resolve, reject).then(stop);
    if (signal.aborted) onAbort();
  });
}
