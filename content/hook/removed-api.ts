import type { EventOf, Source } from '../../src/protocol/events.ts';
import { getProperty } from './natives.ts';
import { emit } from './outbox.ts';
import { watchMissing } from './patch.ts';
import { callerOf } from './stack.ts';

type Use = EventOf<'api-missing'>['uses'][number];

const UNREGISTER = 'unregisterTool';
const REMOVED: PropertyKey[] = [UNREGISTER, 'provideContext', 'clearContext'];
const uses = new Map<Use['member'], Use>();
let knowsSignals = false;

export const reportMissingApi = (): void => {
  emit({ type: 'api-missing', uses: [...uses.values()] });
};

/** A script that goes on to do it today's way was only testing for the old one. */
export const noteRegistration = (source: Source | undefined, hasSignal: boolean): void => {
  knowsSignals ||= hasSignal;
  for (const { member, source: used } of uses.values()) {
    const wasFallback = member === UNREGISTER ? hasSignal : used?.url === source?.url;
    if (wasFallback && uses.delete(member)) reportMissingApi();
  }
};

export const watchRemovedApi = (nativePrototype: object): void => {
  const get = (target: object, key: PropertyKey, receiver: unknown): unknown => {
    const member = key as Use['member'];
    if (REMOVED.includes(key) && !uses.has(member) && !(member === UNREGISTER && knowsSignals)) {
      uses.set(member, { member, source: callerOf(get) });
      reportMissingApi();
    }
    return getProperty(target, key, receiver);
  };
  watchMissing(nativePrototype, { get });
};
