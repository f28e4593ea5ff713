import { signal, type Signal } from '@preact/signals';
import { toolIdentity, type Tool } from '../../src/model/tool.ts';

const byTool = new Map<string, Signal<string>>();

/** A tool's arguments as JSON text. They outlast selections and reloads, in memory only. */
export function argumentsOf(tool: Tool): Signal<string> {
  const args = byTool.get(toolIdentity(tool)) ?? signal('{}');
  byTool.set(toolIdentity(tool), args);
  return args;
}
