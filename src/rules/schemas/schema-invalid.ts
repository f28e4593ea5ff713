import { childOf, isJsonObject, type Json, type JsonObject } from '../../model/json.ts';
import { schemaProblems } from '../../schema/problems.ts';
import { resolveRef } from '../../schema/resolve.ts';
import { expandShorthand, isShorthand } from '../../schema/shorthand.ts';
import { fitsType } from '../../schema/types.ts';
import { excerpt, showValue } from '../../text/excerpt.ts';
import { jsLiteral } from '../../text/literal.ts';
import type { Report, ToolRule } from '../rule.ts';
import { toolTaking, toolWith } from './parameters.ts';

const LONGEST_REWRITTEN = 20_000;
const OBJECT_FIX = 'Give a JSON Schema of type "object", with each parameter under "properties".';

const codeOf = (schema: Json) => `inputSchema: ${jsLiteral(schema)}`;

/** The schema as JSON Schema, where shorthand is all that is wrong with it. */
function rewritten(root: JsonObject): string | undefined {
  if (JSON.stringify(root).length > LONGEST_REWRITTEN) return undefined;
  const expanded = expandShorthand(root);
  return isJsonObject(expanded) && schemaProblems(expanded).length === 0 ? codeOf(expanded) : undefined;
}

function takesAnObject(root: JsonObject): boolean {
  const fits = (schema: Json | undefined) => {
    const ref = childOf(schema, '$ref');
    const target = typeof ref === 'string' ? resolveRef(root, ref) : undefined;
    return [schema, target].every((part) => !isJsonObject(part) || fitsType(part, {}));
  };
  return fits(root) && [root.anyOf, root.oneOf].every((union) => !Array.isArray(union) || union.some(fits));
}

const isZodObject = (root: JsonObject) => root._def !== undefined || childOf(root.def, 'shape') !== undefined;

function reportOn(root: Json): Report | undefined {
  if (!isJsonObject(root)) {
    const code = codeOf({ type: 'object', properties: {} });
    return {
      message: `inputSchema is ${showValue(root)} and not a JSON Schema of an object.`,
      fix: OBJECT_FIX,
      code,
    };
  }
  if (isZodObject(root)) {
    const message = 'inputSchema is a Zod object, whose insides mean nothing to an agent.';
    return { message, fix: 'Convert it to JSON Schema.', code: 'inputSchema: z.toJSONSchema(schema)' };
  }
  if (isShorthand(root)) {
    const message =
      'inputSchema is shorthand: its parameters stand at the top, where JSON Schema does not look for them.';
    return { message, fix: OBJECT_FIX, code: rewritten(root) };
  }
  const [first, ...others] = schemaProblems(root);
  if (first !== undefined) {
    const code = rewritten(root);
    const fix = code ? 'Write it as JSON Schema.' : 'Correct the schema at that path.';
    return {
      message: `inputSchema is not valid: ${first}.`,
      evidence: others.map((other) => `Also, ${other}.`),
      fix,
      code,
    };
  }
  if (takesAnObject(root)) return undefined;
  return {
    message: 'inputSchema does not describe an object, but arguments always are one.',
    fix: OBJECT_FIX,
  };
}

export const schemaInvalid: ToolRule = {
  id: 'schema-invalid',
  scope: 'tool',
  severity: 'error',
  summary: '`inputSchema` is not a usable JSON Schema of an object.',
  reason:
    'The browser accepts any schema. A model then guesses at the arguments, or its vendor refuses the whole request.',
  *check({ kind, definition: { inputSchema, schemaProblem } }) {
    if (schemaProblem !== undefined) {
      yield { message: `inputSchema cannot be used. ${excerpt(schemaProblem, 300)}`, fix: OBJECT_FIX };
    }
    // The browser writes a form's schema.
    const report = inputSchema !== undefined && kind !== 'form' && reportOn(inputSchema);
    if (report) yield report;
  },
  examples: {
    fires: [
      { note: 'shorthand from another kit', tools: toolWith({ city: { type: 'string', required: true } }) },
      {
        note: 'shorthand that is valid but says nothing',
        tools: toolWith({ city: 'string', nights: 'number' }),
      },
      { note: 'no "properties"', tools: toolWith({ type: 'object', city: { type: 'string' } }) },
      { note: 'a type that does not exist', tools: toolTaking({ nights: { type: 'int' } }) },
      { note: 'a word for a schema', tools: toolTaking({ city: 'string' }) },
      { note: 'a list', tools: toolWith([1]) },
      { note: 'a schema of a string', tools: toolWith({ type: 'string' }) },
      { note: 'a dangling reference', tools: toolTaking({ guest: { $ref: '#/$defs/guest' } }) },
      {
        note: 'a ring of references',
        tools: toolTaking({ a: { $ref: '#/properties/b' }, b: { allOf: [{ $ref: '#/properties/a' }] } }),
      },
      { note: 'a broken pattern', tools: toolTaking({ code: { type: 'string', pattern: '[a-' } }) },
      {
        note: 'past a limit',
        tools: [{ name: 'a', description: 'A.', schemaProblem: 'It is a string that is not JSON.' }],
      },
    ],
    passes: [
      { note: 'no schema', tools: [{ name: 'get_cart', description: 'Returns the cart.' }] },
      { note: 'an empty schema', tools: toolWith({}) },
      {
        note: 'parameters named like keywords',
        tools: toolTaking({ type: { type: 'string' }, required: true, $ref: {} }),
      },
      { note: 'a tree', tools: toolTaking({ parts: { type: 'array', items: { $ref: '#' } } }) },
      { note: 'a union of objects', tools: toolWith({ oneOf: [{ required: ['a'] }, { type: 'object' }] }) },
      {
        note: 'a pattern that would spin',
        tools: toolTaking({ code: { pattern: '^(a+)+$', default: `${'a'.repeat(50)}!` } }),
      },
      {
        note: 'a form with an empty select',
        tools: toolTaking({ room: { anyOf: [], enum: [] } }, { kind: 'form' }),
      },
    ],
  },
};
