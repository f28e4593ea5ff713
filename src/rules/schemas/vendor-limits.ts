import { isJsonObject, type JsonObject } from '../../model/json.ts';
import { refIntoRing } from '../../schema/rings.ts';
import { subschemasOf, type Subschema } from '../../schema/walk.ts';
import { excerpt } from '../../text/excerpt.ts';
import type { ToolRule } from '../rule.ts';
import { toolTaking, toolWith } from './parameters.ts';

const OPENAI_STRICT = { levels: 10, properties: 5_000, choices: 1_000 };
const REFUSED_KEYWORDS = [
  ['oneOf', 'Anthropic’s'],
  ['allOf', 'OpenAI’s'],
  ['not', 'OpenAI’s'],
  ['if', 'OpenAI’s'],
] as const;

function nameNotes(name: string, notes: string[]): void {
  if (name.includes('.')) notes.push('OpenAI and Anthropic refuse a "." in a tool’s name.');
  if (name.length > 64) notes.push('OpenAI refuses a name of more than 64 characters.');
  if (/^[\d.-]/.test(name)) notes.push('Gemini needs a name that starts with a letter or "_".');
}

function levelOf(node: Subschema | undefined): number {
  return node ? levelOf(node.parent) + Number(node.name !== undefined) : 0;
}

function schemaNotes(root: JsonObject, notes: string[]): void {
  if (root.anyOf ?? root.oneOf) {
    notes.push('A union at the root fails the whole request at Anthropic, and in OpenAI’s strict mode.');
  } else if (root.properties && root.type === undefined) {
    notes.push('Gemini, Anthropic and OpenAI’s strict mode need type "object" at the root.');
  }
  const nodes = subschemasOf(root);
  for (const [keyword, vendor] of REFUSED_KEYWORDS) {
    const user = nodes.find(({ schema }) => schema[keyword] !== undefined);
    if (user)
      notes.push(`${vendor} strict mode refuses "${keyword}", as at ${excerpt(user.pointer)}/${keyword}.`);
  }
  if (refIntoRing(root, (keyword) => keyword !== '$defs' && keyword !== 'definitions')) {
    notes.push('Anthropic’s strict mode refuses a schema that refers to itself.');
  }
  const size = { levels: 0, properties: 0, choices: 0 };
  for (const node of nodes) {
    if (Array.isArray(node.schema.enum)) size.choices += node.schema.enum.length;
    if (node.name === undefined) continue;
    size.properties++;
    if (size.levels <= OPENAI_STRICT.levels) size.levels = Math.max(size.levels, levelOf(node));
  }
  for (const measure of ['levels', 'properties', 'choices'] as const) {
    if (size[measure] > OPENAI_STRICT[measure]) {
      notes.push(`OpenAI’s strict mode refuses more than ${OPENAI_STRICT[measure]} ${measure} in a schema.`);
    }
  }
}

export const vendorLimits: ToolRule = {
  id: 'vendor-limits',
  scope: 'tool',
  severity: 'info',
  summary: 'The name or schema is legal, but a model vendor is documented to refuse something unusual in it.',
  reason:
    'An agent that passes the tool on unchanged gets an error from that vendor. Everyday keywords are not reported, although strict modes limit them too: Gemini’s `parameters` refuses `additionalProperties`, `const` and lists of types; OpenAI wants closed objects with every property required; Anthropic refuses numeric and length bounds.',
  *check({ kind, definition: { name, inputSchema } }) {
    const notes: string[] = [];
    nameNotes(name, notes);
    if (kind !== 'form' && isJsonObject(inputSchema)) schemaNotes(inputSchema, notes);
    const [message, ...evidence] = notes;
    if (message)
      yield {
        message,
        evidence,
        fix: 'If those agents matter to you, use a plain name and a flat object of simple parameters.',
      };
  },
  examples: {
    fires: [
      {
        note: 'a union at the root',
        tools: toolWith({ type: 'object', oneOf: [{ required: ['city'] }, { required: ['hotel'] }] }),
      },
      { note: 'recursion', tools: toolTaking({ or: { type: 'array', items: { $ref: '#' } } }) },
      { note: 'a dot in the name', tools: [{ name: 'rooms.find', description: 'Finds free rooms.' }] },
    ],
    passes: [
      {
        note: 'everyday keywords',
        tools: toolWith({
          type: 'object',
          properties: { guests: { type: ['integer', 'null'], minimum: 1 } },
          additionalProperties: false,
        }),
      },
    ],
  },
};
