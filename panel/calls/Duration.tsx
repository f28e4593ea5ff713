import { useEffect, useState } from 'preact/hooks';
import type { Call } from '../../src/model/call.ts';
import { formatDuration } from '../ui/format.ts';

const TICK_MS = 100;

/** A running clock until the call ends. */
export function Duration({ startedAt, endedAt }: Pick<Call, 'startedAt' | 'endedAt'>) {
  const [, setTick] = useState(0);
  useEffect(() => {
    if (endedAt !== undefined) return;
    const timer = setInterval(() => setTick(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, [endedAt]);
  return <>{formatDuration((endedAt ?? Date.now()) - startedAt)}</>;
}
