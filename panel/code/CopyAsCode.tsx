import type { Call } from '../../src/model/call.ts';
import type { ToolDefinition } from '../../src/model/tool.ts';

export function CopyAsCode(_: { definition: ToolDefinition; call?: Call }) {
  return null;
}
