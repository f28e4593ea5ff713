import type { Call } from '../../src/model/call.ts';
import type { Tool } from '../../src/model/tool.ts';
import { showError } from './messages.ts';
import { inspector } from './recording.ts';
import { selectEntry } from './selection.ts';

/** Runs a tool with JSON text and selects the call. Asking first, where that is due, is the caller's job. */
export function runTool(tool: Tool, args: string): Call | undefined {
  try {
    const call = inspector.run(tool, args);
    selectEntry(call);
    return call;
  } catch (error) {
    showError((error as Error).message);
    return undefined;
  }
}
