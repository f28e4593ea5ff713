import * as v from 'valibot';
import type { Tool } from '../model/tool.ts';
import { maskSecrets } from '../text/secrets.ts';

/** Its `tools` are read as those of any other list of definitions. */
export const TOOL_LIST_FILE = {
  format: 'webmcp-inspector-tools',
  version: 1,
  schema: v.object({ tools: v.array(v.unknown()) }),
};

const maskedJson = (value: object) => maskSecrets(JSON.stringify(value, undefined, 2));

/**
 * The definitions as their authors wrote them, in the shape in which MCP lists tools.
 * The reader may pause between the pieces.
 */
export function* writeToolList(tools: readonly Tool[], url: string | undefined): Generator<string> {
  const { format, version } = TOOL_LIST_FILE;
  // Copied first, since the page goes on during the pauses.
  const definitions = tools.map(({ definition }) => definition);
  yield maskedJson({ format, version, url }).replace(/\n}$/, ',\n  "tools": [');
  for (const [index, { otherKeys, schemaProblem, ...standard }] of definitions.entries()) {
    const entry = `\n${maskedJson({ ...standard, ...otherKeys })}`.replaceAll('\n', '\n    ');
    yield index === 0 ? entry : `,${entry}`;
  }
  yield '\n  ]\n}\n';
}
