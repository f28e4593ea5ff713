import { attempt, NativeAbortController } from './natives.ts';
import { patch } from './patch.ts';

let attachment: AbortController | undefined;

const attachedSignal = () => (attachment ??= new NativeAbortController()).signal;

/** Listens until DevTools closes. A polyfill's context need not be an event target. */
export const listen = <Fired extends Event>(
  target: Partial<EventTarget> | undefined,
  type: string,
  listener: (event: Fired) => void,
): void => {
  attempt(() =>
    target?.addEventListener?.(type, listener as EventListener, { signal: attachedSignal(), capture: true }),
  );
};

export const onPageHide = (listener: () => void) => listen(window, 'pagehide', listener);

/** Returns the function that stops listening. */
export const onAbort = (signal: AbortSignal | undefined, listener: () => void): (() => void) => {
  attempt(() => signal?.addEventListener('abort', listener));
  return () => signal?.removeEventListener('abort', listener);
};

/** The `signal` in a page's options, if it is one. */
export const signalOf = (options: unknown): AbortSignal | undefined => {
  const signal = attempt(() => (options as { signal?: unknown } | undefined)?.signal);
  return signal instanceof AbortSignal ? signal : undefined;
};

export const onDetach = (cleanUp: () => void) => onAbort(attachedSignal(), cleanUp);

export const patchUntilDetach = (...how: Parameters<typeof patch>): void => {
  const undo = patch(...how);
  if (undo) onDetach(undo);
};

export const endAttachment = (): void => {
  attachment?.abort();
  attachment = undefined;
};
