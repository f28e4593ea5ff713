import type { Frame, Hint, Tool } from '../../src/model/tool.ts';
import { shortText } from '../ui/PageText.tsx';

export const HINT_LOOKS: Record<Hint, { label: string; tone: string }> = {
  readOnlyHint: { label: 'read-only', tone: 'success' },
  untrustedContentHint: { label: 'untrusted', tone: 'info' },
  consequentialHint: { label: 'consequential', tone: 'warning' },
};

/** Who besides its own origin can see a tool, where that is worth saying. */
export function exposureOf({ exposedTo, frame }: Tool, top: Frame | undefined) {
  if (exposedTo?.length) return { label: 'exposed', detail: `Exposed to ${shortText(exposedTo.join(', '))}` };
  if (!frame || !top || frame.origin === top.origin) return undefined;
  return { label: 'not exposed', detail: 'Not exposed: scripts of the top page cannot see it' };
}
