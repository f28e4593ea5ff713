import type { Caller, CallStatus } from '../../src/model/call.ts';
import type { IconName } from '../ui/Icon.tsx';

export const STATUS_LOOKS: Record<CallStatus, { label: string; icon: IconName; tone: string }> = {
  running: { label: 'Running', icon: 'running', tone: 'info' },
  ok: { label: 'OK', icon: 'success', tone: 'success' },
  error: { label: 'Error', icon: 'error', tone: 'error' },
  aborted: { label: 'Aborted', icon: 'clear', tone: 'warning' },
};

export const CALLER_LOOKS: Record<Caller, { label: string; detail: string }> = {
  inspector: { label: 'Panel', detail: 'Run from this panel' },
  page: { label: 'Page', detail: "Called by a script in the tool's frame" },
  agent: { label: 'Agent', detail: 'Called by an agent, or by a script in another frame' },
};

export const CHANGE_LABELS = { added: 'Registered', removed: 'Removed', changed: 'Changed' };
