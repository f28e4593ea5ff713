import * as v from 'valibot';
import type { Tool } from '../model/tool.ts';
import { maskSecrets } from '../text/secrets.ts';

/** Its `tools` are read as those of any other list of definitions. */
export const TOOL_LIST_FILE = {
  format: 'webmcp-inspector-tools',
  version: 1,
  schema: v.object({ tools: v.array(v.unknown()) }),
};

/** The definitions as their authors wrote them, in the shape in which MCP lists tools. */
export function writeToolList(tools: readonly Tool[], url: string | undefined): string {
  const { format, version } = TOOL_LIST_FILE;
  const definitions = tools.map(({ definition: { otherKeys, schemaProblem, ...standard } }) => ({
    ...standard,
    ...otherKeys,
  }));
  return `${maskSecrets(JSON.stringify({ format, version, url, tools: definitions }, undefined, 2))}\n`;
}
