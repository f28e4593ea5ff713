import type { Call } from '../../src/model/call.ts';
import type { Tool } from '../../src/model/tool.ts';

export function SavedCalls(_: { tool: Tool }) {
  return null;
}

export function SaveCall(_: { call: Call }) {
  return null;
}
