import type { Tool } from '../../model/tool.ts';

/** Each frame's tools, which one author chose together. A file's tools are one group. */
export function byFrame(tools: readonly Tool[]): Iterable<Tool[]> {
  const groups = new Map<string | undefined, Tool[]>();
  for (const tool of tools) {
    const group = groups.get(tool.frame?.key);
    if (group) group.push(tool);
    else groups.set(tool.frame?.key, [tool]);
  }
  return groups.values();
}
