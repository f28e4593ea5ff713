import type { Json } from '../model/json.ts';
import type { ToolDefinition } from '../model/tool.ts';
import { jsLiteral } from '../text/literal.ts';

/** Calls a tool as an agent does. Same-origin frames list each other's tools, so the name alone is not enough. */
export function consoleCode(name: string, args: Json): string {
  return `// Paste this into the console, with the tool's frame selected.
const tool = (await document.modelContext.getTools()).find(
  (tool) => tool.name === ${jsLiteral(name)} && (tool.source ?? tool.window) === window,
);
if (!tool) throw new Error('This frame has no such tool.');
await document.modelContext.executeTool(tool, ${jsLiteral(args)});
`;
}

/** The definition as its author wrote it, faults included. */
export function definitionJson(definition: ToolDefinition): string {
  const { name, title, description, inputSchema, outputSchema, annotations, otherKeys } = definition;
  const json = JSON.stringify(
    { name, title, description, inputSchema, outputSchema, annotations, ...otherKeys },
    null,
    2,
  );
  // JSON is often pasted into a script element.
  return `${json.replace(/<(?=[/!])/g, '\\u003c')}\n`;
}
