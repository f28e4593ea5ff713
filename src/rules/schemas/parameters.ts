import type { Json, JsonObject } from '../../model/json.ts';
import { isJsonObject } from '../../model/json.ts';
import type { Tool } from '../../model/tool.ts';
import { subschemasOf, type Subschema } from '../../schema/walk.ts';
import type { ExampleTool } from '../example.ts';

export type Parameter = Subschema & { name: string };

/** The most findings that one rule makes of one schema. */
export const MOST_REPORTS = 5;

/** A property under these states a condition on a parameter that is declared elsewhere. */
const CONDITIONS = new Set<string | undefined>([
  'if',
  'then',
  'else',
  'not',
  'dependentSchemas',
  'dependencies',
]);

/** The parameters, at any depth, for which `holds` is true. */
export function parametersWhere({ definition }: Tool, holds: (parameter: Parameter) => unknown): Parameter[] {
  return subschemasOf(definition.inputSchema).filter(
    (node): node is Parameter =>
      node.name !== undefined &&
      isJsonObject(node.value) &&
      !CONDITIONS.has(node.parent?.keyword) &&
      Boolean(holds(node as Parameter)),
  );
}

/** The start of a schema's description, which is where it says what the value is. */
export function descriptionOf({ description }: JsonObject): string {
  return typeof description === 'string' ? description.slice(0, 600) : '';
}

/** For examples. */
export function toolWith(inputSchema: Json, tool?: ExampleTool['tool']): ExampleTool[] {
  return [{ name: 'find_rooms', description: 'Finds free rooms.', inputSchema, ...(tool && { tool }) }];
}

export function toolTaking(properties: JsonObject, tool?: ExampleTool['tool']): ExampleTool[] {
  return toolWith({ type: 'object', properties }, tool);
}
