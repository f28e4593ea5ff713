import type { ExampleTool } from '../example.ts';

export const PLAIN_TOOL: ExampleTool[] = [{ name: 'get_product', description: 'Returns a product.' }];

export function toolWith(more: Partial<ExampleTool>): ExampleTool[] {
  return PLAIN_TOOL.map((tool) => ({ ...tool, ...more }));
}

export const READ_ONLY_TOOL = toolWith({ annotations: { readOnlyHint: true } });
