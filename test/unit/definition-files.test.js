import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readDefinitions, readJsonParts } from '../../src/files/definitions.ts';
import { writeToolList } from '../../src/files/tool-list.ts';
import { LIMITS } from '../../src/protocol/limits.ts';

const TOOLS = [
  {
    name: 'find',
    description: 'Sucht Bücher.',
    inputSchema: { type: 'object' },
    annotations: { readOnlyHint: true },
  },
  { name: 'buy', title: 'Buy', description: 'Buys.' },
];
const read = (text) => readDefinitions(readJsonParts(text), 'tools.json');
const definitionsIn = (text) => read(text).map(({ definition }) => definition);
const pretty = (value) => JSON.stringify(value, undefined, 2);

const SHAPES = {
  'an array': [pretty(TOOLS), ['2:3', '12:3']],
  'an MCP list': [pretty({ other: [{}], tools: TOOLS }), ['6:5', '16:5']],
  'a JSON-RPC answer': [pretty({ jsonrpc: '2.0', result: { tools: TOOLS } }), ['5:7', '15:7']],
  'JSON Lines': [TOOLS.map((tool) => JSON.stringify(tool)).join('\n\n'), ['1:1', '3:1']],
  'schemas as strings': [
    pretty(TOOLS.map((tool) => ({ ...tool, inputSchema: JSON.stringify(tool.inputSchema) }))),
    ['2:3', '10:3'],
  ],
};

test.each(Object.entries(SHAPES))('reads %s, however it was saved', (_, [text, places]) => {
  for (const saved of [text, `\uFEFF${text}`, `${text}\n\n`.replaceAll('\n', '\r\n')]) {
    expect(definitionsIn(saved)).toEqual(TOOLS);
    expect(read(saved).map(({ source }) => `${source.line}:${source.column}`)).toEqual(places);
  }
});

test('reads one definition, and keeps keys that it does not know', () => {
  const [{ name, otherKeys }] = definitionsIn('{"name": "a", "readOnlyHint": true, "__proto__": 1}');
  expect([name, JSON.stringify(otherKeys)]).toEqual(['a', '{"readOnlyHint":true,"__proto__":1}']);
});

test('a schema of any depth is a problem of its tool, not of the file', () => {
  const deep = '{"a":'.repeat(50_000) + '1' + '}'.repeat(50_000);
  expect(definitionsIn(`[{"name":"a","inputSchema":${deep}},{"name":"b"}]`)).toMatchObject([
    { schemaProblem: expect.stringContaining('deeper') },
    { name: 'b' },
  ]);
});

test.each([
  [' \n', 'It is empty.'],
  ['[\r\n  {"name": "a"},\r\n]', 'line 3, column 1: JSON has no comma after a last item'],
  ['\uFEFF{"name" "a"}', 'line 1, column 9: expected a colon'],
  ['{"name":"a"}\n\n{"name":\n', 'line 3, column 9'],
  ['// tools\n[]', 'JSON has no comments'],
  ['[{"name":"a"}, 3]', 'Item 2 of the list is not a tool definition: it is not an object.'],
  ['{"tools": {}}', 'it has no "name" and no "description"'],
  ['{"name": 7}', 'its "name" is not a string'],
])('refuses %j', (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test('refuses more tools than the limit', () => {
  expect(() => read(JSON.stringify(Array(LIMITS.toolsPerPage + 1).fill({ name: 'a' })))).toThrow('limit');
});

test('a tool list of version 1 opens whole', () => {
  const sample = readFileSync(new URL('../samples/tools-v1.json', import.meta.url), 'utf8');
  expect(definitionsIn(sample)[3]).toMatchObject({
    name: 'list_comments',
    annotations: { readonlyHint: true },
  });
  const written = [...writeToolList(read(sample), JSON.parse(sample).url)].join('');
  expect(written).toBe(`${JSON.stringify(JSON.parse(sample), undefined, 2)}\n`);
});

test('a tool list with no tools and no address is JSON all the same', () => {
  expect(JSON.parse([...writeToolList([], undefined)].join('')).tools).toEqual([]);
});
