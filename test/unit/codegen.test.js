import { fileURLToPath } from 'node:url';
import { runInNewContext } from 'node:vm';
import * as fc from 'fast-check';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { registrationCode } from '../../src/codegen/registration.ts';
import { consoleCode, definitionJson } from '../../src/codegen/snippets.ts';
import { declareTypes } from '../../src/codegen/types.ts';
import { validateWithAjv } from '../../src/schema/ajv-validator.ts';
import { HOSTILE, hostileArguments, hostileTool } from '../support/hostile-tool.js';

const OPTIONS = {
  strict: true,
  noEmit: true,
  noUnusedLocals: true,
  noFallthroughCasesInSwitch: true,
  skipLibCheck: true,
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  types: [],
};

/** Compiles modules as if they lay beside this file. Each error comes with its module. */
function compileErrors(sources) {
  const pathOf = (index) =>
    fileURLToPath(new URL(`generated-${index}.ts`, import.meta.url)).replaceAll('\\', '/');
  const files = new Map(sources.map((source, index) => [pathOf(index), source]));
  const host = ts.createCompilerHost(OPTIONS);
  host.readFile = (path) => files.get(path) ?? ts.sys.readFile(path);
  return ts
    .getPreEmitDiagnostics(ts.createProgram([...files.keys()], OPTIONS, host))
    .map(({ messageText, file }) => `${ts.flattenDiagnosticMessageText(messageText, '\n')}\n${file?.text}`);
}

/** Runs generated JavaScript, and returns a way to call the tool that it registered. */
function load(definition, examples) {
  let tool;
  const registerTool = async (registered) => void (tool = registered);
  runInNewContext(registrationCode('javascript', definition, examples), {
    AbortController,
    document: { modelContext: { registerTool } },
  });
  return (args, signal = new AbortController().signal) => tool.execute(args, { signal });
}

const taking = (inputSchema) => ({ name: 'find_rooms', description: 'Finds rooms.', inputSchema });
const keys = fc.constantFrom('a', 'b', 'new', 'a-b', '', '0', '__proto__', 'constructor');
const primitives = fc.constantFrom(null, true, false, 0, -1, 2, 1.5, '', 'a', '🫖🫖', HOSTILE);
const small = fc.nat(2);
const { schema: schemas } = fc.letrec((tie) => ({
  schema: fc.oneof(
    { maxDepth: 2 },
    fc.record(
      {
        type: fc.constantFrom(
          'string',
          'number',
          'integer',
          'boolean',
          'null',
          ['string', 'null'],
          ['integer', 'string'],
        ),
        minimum: small,
        exclusiveMaximum: small,
        maxLength: small,
        pattern: fc.constantFrom('^a', '\\p{L}'),
        description: fc.constant(HOSTILE),
      },
      { requiredKeys: ['type'] },
    ),
    fc.record({ enum: fc.uniqueArray(primitives, { minLength: 1, maxLength: 3 }) }),
    fc.constantFrom(true, false, {}, { $ref: '#' }, { const: { a: [1] } }),
    fc.record(
      { type: fc.constant('array'), items: tie('schema'), minItems: small },
      { requiredKeys: ['type'] },
    ),
    fc.record({ type: fc.constant('array'), prefixItems: fc.tuple(tie('schema')), items: tie('schema') }),
    fc.dictionary(fc.constantFrom('anyOf', 'oneOf', 'allOf'), fc.tuple(tie('schema'), tie('schema')), {
      maxKeys: 2,
    }),
    fc.record({
      type: fc.constant('object'),
      properties: fc.dictionary(keys, tie('schema'), { maxKeys: 2 }),
    }),
  ),
}));
const rootsWith = (names) =>
  fc.record({
    type: fc.constant('object'),
    properties: fc.dictionary(names, schemas, { maxKeys: 3 }),
    required: fc.uniqueArray(names, { maxLength: 1 }),
    additionalProperties: fc.boolean(),
  });

describe('TypeScript', () => {
  test('compiles against webmcp-types for hostile, broken and generated definitions', async () => {
    const broken = [
      undefined,
      [1],
      'text',
      { type: 'nope' },
      { $ref: '#' },
      { properties: { a: { $ref: 'https://x.test/' } } },
    ];
    const samples = await fc.sample(fc.jsonValue({ maxDepth: 3 }), { seed: 1, numRuns: 40 });
    const sources = [
      registrationCode('typescript', hostileTool, { sampleResult: hostileArguments }),
      registrationCode(
        'typescript',
        { ...hostileTool, outputSchema: hostileTool.inputSchema },
        { sampleResult: hostileArguments },
      ),
      ...broken.map((schema) =>
        registrationCode('typescript', { ...taking(schema), outputSchema: schema, annotations: schema }),
      ),
      ...(await fc.sample(rootsWith(keys), { seed: 1, numRuns: 150 })).map((root) =>
        registrationCode('typescript', { ...taking(root), outputSchema: root }),
      ),
      ...samples.map((sampleResult) => registrationCode('typescript', taking(), { sampleResult })),
    ];
    expect(compileErrors(sources).slice(0, 1)).toEqual([]);
  }, 120_000);

  test('types accept what the schemas accept, and refuse the rest', () => {
    const definition = taking({
      type: 'object',
      properties: {
        city: { type: 'string' },
        bed: { enum: ['single', 'double'] },
        budget: { type: ['integer', 'null'] },
        place: {
          type: 'array',
          prefixItems: [{ type: 'number' }, { type: 'number' }],
          minItems: 2,
          items: false,
        },
        filter: { $ref: '#/$defs/filter' },
      },
      required: ['city'],
      $defs: {
        filter: { anyOf: [{ type: 'string' }, { type: 'array', items: { $ref: '#/$defs/filter' } }] },
      },
    });
    const seenResult = { status: 'success', data: { rooms: [{ id: 7, guest: 'private words' }] } };
    const code = registrationCode('typescript', definition, { seenResult });
    const wrong = [
      "{ bed: 'single' }",
      "{ city: 'a', bed: 'bunk' }",
      "{ city: 'a', place: [1] }",
      "{ city: 'a', filter: [[1]] }",
    ];
    const uses = [
      "void ({ city: 'a', bed: 'double', budget: null, place: [1, 2], filter: ['a', ['b']] } satisfies Args);",
      ...wrong.map((args) => `// @ts-expect-error\nvoid (${args} satisfies Args);`),
      "void ({ rooms: [{ id: 1, guest: '' }] } satisfies Result);",
      "// @ts-expect-error\nvoid ({ rooms: [{ id: '1', guest: '' }] } satisfies Result);",
    ];
    expect(compileErrors([code + uses.join('\n')])).toEqual([]);
    expect(code).not.toContain('private words');
  }, 120_000);

  test('a result that nests without end has no type', () => {
    const seenResult = '['.repeat(50_000) + ']'.repeat(50_000);
    expect(registrationCode('typescript', taking(), { seenResult })).toContain('type Result = unknown;');
  });

  test('references neither overflow the stack nor multiply the code', () => {
    const pair = (index) => ({
      properties: { a: { $ref: `#/$defs/d${index + 1}` }, b: { $ref: `#/$defs/d${index + 1}` } },
    });
    const $defs = Object.fromEntries(
      Array.from({ length: 10_000 }, (_, index) => [`d${index}`, pair(index)]),
    );
    expect(declareTypes('Args', { $ref: '#/$defs/d0', $defs }).length).toBeLessThan(1_000_000);
  });
});

describe('JavaScript', () => {
  test('never refuses arguments that Ajv accepts', async () => {
    const names = fc.constantFrom('a', 'a-b');
    const values = fc.oneof(primitives, fc.array(primitives, { maxLength: 2 }), fc.constant({}));
    let accepted = 0;
    const property = fc.property(
      rootsWith(names),
      fc.array(fc.dictionary(names, values), { minLength: 20, maxLength: 20 }),
      async (root, tries) => {
        const call = load(taking(root), { sampleResult: 'done' });
        for (const args of tries.filter(
          (one) => validateWithAjv(JSON.stringify(root), JSON.stringify(one)).kind === 'valid',
        )) {
          accepted++;
          expect(await call(args)).toEqual({ status: 'success', data: 'done' });
        }
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 200 });
    expect(accepted).toBeGreaterThan(300);
  });

  test.each([
    [{}, 'city is required.'],
    [{ city: '' }, 'city must be a string, length at least 1.'],
    [{ city: 'a', nights: 1.5 }, 'nights must be an integer, at most 30.'],
    [{ city: 'a', bed: 'bunk' }, 'bed must be one of "single", "double".'],
    [{ city: 'a', tags: [1] }, 'tags must be an array, each item a string or null.'],
    [{ city: 'a', toString: 1 }, 'toString is not a parameter of this tool.'],
  ])('refuses %j with a message that names the parameter', async (args, message) => {
    const properties = {
      city: { type: 'string', minLength: 1 },
      nights: { type: 'integer', maximum: 30 },
      bed: { $ref: '#/$defs/bed' },
      tags: { type: 'array', items: { type: ['string', 'null'] } },
    };
    const schema = {
      properties,
      required: ['city'],
      additionalProperties: false,
      $defs: { bed: { enum: ['single', 'double'] } },
    };
    expect(await load(taking(schema))(args)).toEqual({
      status: 'error',
      error: { message, isRetryable: false },
    });
  });

  test('returns an error, never a made-up success, while it is unwritten or aborted', async () => {
    expect((await load(taking())({})).status).toBe('error');
    expect((await load(taking(), { sampleResult: 1 })({}, AbortSignal.abort())).status).toBe('error');
  });

  test('wraps a sample in one envelope, or in none where an outputSchema describes it', async () => {
    const sampleResult = { status: 'success', data: [1] };
    expect(await load(taking(), { sampleResult })({})).toEqual(sampleResult);
    expect(await load({ ...taking(), outputSchema: { type: 'array' } }, { sampleResult: [1] })({})).toEqual([
      1,
    ]);
  });

  test('says what it leaves out', () => {
    const definition = {
      ...taking(),
      annotations: { readOnly: true, consequentialHint: 'false' },
      otherKeys: { whenToUse: 'x' },
    };
    expect(registrationCode('javascript', definition)).toContain(
      '"whenToUse", "annotations.readOnly" and "annotations.consequentialHint"',
    );
  });
});

test('the JSON is the definition as declared', () => {
  const { otherKeys, ...standard } = hostileTool;
  expect(definitionJson(hostileTool)).not.toMatch(/<[/!]/);
  expect(JSON.stringify(JSON.parse(definitionJson(hostileTool)))).toBe(
    JSON.stringify({ ...standard, ...otherKeys }),
  );
});

test('no code holds what would end a script element or hide from its reader', () => {
  const named = { ...hostileTool, name: HOSTILE };
  for (const code of [
    registrationCode('typescript', named),
    registrationCode('javascript', named),
    consoleCode(HOSTILE, hostileArguments),
  ]) {
    expect(code).not.toMatch(/<\/script|<!--|[\u2028\u202e\r\0]/);
  }
});
