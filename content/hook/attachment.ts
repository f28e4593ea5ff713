import { NativeAbortController } from './natives.ts';

let attachment: AbortController | undefined;

/** Listener options, and a signal for other clean-up, that last until DevTools closes. */
export function whileAttached(): { signal: AbortSignal; capture: true } {
  attachment ??= new NativeAbortController();
  return { signal: attachment.signal, capture: true };
}

export function onDetach(cleanUp: (() => void) | undefined): void {
  if (cleanUp) whileAttached().signal.addEventListener('abort', cleanUp);
}

export function endAttachment(): void {
  attachment?.abort();
  attachment = undefined;
}
