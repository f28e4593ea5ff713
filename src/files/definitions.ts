import { visit } from 'jsonc-parser';
import { readDeclaration } from '../model/definition.ts';
import { childOf, isDeeperThan, isJsonObject, parseJson, type Json, type JsonObject } from '../model/json.ts';
import type { Tool, ToolDefinition } from '../model/tool.ts';
import { LIMITS } from '../protocol/limits.ts';
import { withoutBom } from '../text/bom.ts';
import { readJson } from './read-json.ts';

/** One JSON value of a file: all of it, or one of its lines. */
export interface JsonPart {
  value: Json;
  text: string;
  line: number;
}

type Position = { line: number; column: number };

/** A list, a list as MCP's `tools/list` gives it, and that in its JSON-RPC answer. */
const LIST_PATHS = [[], ['tools'], ['result', 'tools']];
/** Stands in for a value that `JSON.stringify` might overflow the stack on, and is refused as that would be. */
const TOO_DEEP = '['.repeat(LIMITS.schemaDepth + 1) + ']'.repeat(LIMITS.schemaDepth + 1);

/** Reads JSON, or JSON Lines where the first line is a whole value. */
export function readJsonParts(file: string): JsonPart[] {
  const text = withoutBom(file);
  try {
    return [{ value: readJson(text), text, line: 1 }];
  } catch (error) {
    const lines = text
      .split(/\r\n?|\n/)
      .map((line, index) => ({ text: line, line: index + 1 }))
      .filter((part) => part.text.trim() !== '');
    if (parseJson(lines[0]?.text ?? '') === undefined) throw error;
    return lines.map((part) => ({ ...part, value: readJson(part.text, part.line) }));
  }
}

/** Where each object starts that is `depth` keys down, under `path`. */
function positionsOf({ text, line: firstLine }: JsonPart, path: string[], depth: number): Position[] {
  const positions: Position[] = [];
  const enter = (_offset: number, _length: number, line: number, column: number, pathOf: () => unknown[]) => {
    const keys = pathOf();
    if (keys.some((key, index) => index < path.length && key !== path[index])) return false;
    if (keys.length === depth) positions.push({ line: firstLine + line, column: column + 1 });
    return keys.length < depth;
  };
  try {
    // The visitor comes out of a skipped value only if it has a listener for its end.
    visit(text, { onObjectBegin: enter, onArrayBegin: enter, onObjectEnd() {}, onArrayEnd() {} });
  } catch {
    // Nesting too deep to walk: the definitions after it are placed at the start of the text.
  }
  return positions;
}

function jsonText(value: Json | undefined): string | undefined {
  if (value == null) return undefined;
  return isDeeperThan(value, LIMITS.schemaDepth) ? TOO_DEEP : JSON.stringify(value);
}

const schemaText = (schema: Json | undefined) => (typeof schema === 'string' ? schema : jsonText(schema));

function textAt(entry: JsonObject, key: string): string | undefined {
  const text = entry[key] ?? undefined;
  if (text !== undefined && typeof text !== 'string') throw new Error(`its "${key}" is not a string`);
  if (text && text.length > LIMITS.textCharacters) {
    throw new Error(`its "${key}" is longer than the limit of ${LIMITS.textCharacters} characters`);
  }
  return text;
}

function definitionOf(entry: Json): ToolDefinition {
  if (!isJsonObject(entry)) throw new Error('it is not an object');
  const { name, title: _title, description, inputSchema, outputSchema, annotations, ...otherKeys } = entry;
  if (name === undefined && description === undefined)
    throw new Error('it has no "name" and no "description"');
  return readDeclaration({
    name: textAt(entry, 'name') ?? '',
    title: textAt(entry, 'title') || undefined,
    description: textAt(entry, 'description') ?? '',
    inputSchema: schemaText(inputSchema),
    outputSchema: schemaText(outputSchema),
    annotations: jsonText(annotations),
    otherKeys: Object.keys(otherKeys).length > 0 ? jsonText(otherKeys) : undefined,
  });
}

/** The tools that a file defines, each with its place in `fileName`. */
export function readDefinitions(parts: JsonPart[], fileName: string): Tool[] {
  const tools: Tool[] = [];
  for (const part of parts) {
    const listAt = (path: string[]) => path.reduce<Json | undefined>(childOf, part.value);
    const path = LIST_PATHS.find((candidate) => Array.isArray(listAt(candidate)));
    const entries = path ? (listAt(path) as Json[]) : [part.value];
    if (tools.length + entries.length > LIMITS.toolsPerPage) {
      throw new Error(`It has more than the limit of ${LIMITS.toolsPerPage} tools.`);
    }
    const positions = positionsOf(part, path ?? [], path ? path.length + 1 : 0);
    entries.forEach((entry, index) => {
      const source = { url: fileName, ...(positions[index] ?? { line: part.line, column: 1 }) };
      try {
        tools.push({ key: `${tools.length}`, kind: 'file', definition: definitionOf(entry), source });
      } catch (cause) {
        const which = path ? `Item ${index + 1} of the list` : `The value at line ${source.line}`;
        throw new Error(`${which} is not a tool definition: ${(cause as Error).message}.`, { cause });
      }
    });
  }
  return tools;
}
