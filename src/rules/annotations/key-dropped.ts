import { isJsonObject, type Json } from '../../model/json.ts';
import type { ToolDefinition } from '../../model/tool.ts';
import { showNames, showValue } from '../../text/excerpt.ts';
import { jsLiteral } from '../../text/literal.ts';
import { spellChecker } from '../../text/spelling.ts';
import type { Report, ToolRule } from '../rule.ts';
import { annotationMeantBy } from './keys.ts';

const MOST_KEYS = 50;
const namesAdvice = spellChecker(['whenToUse', 'whenNotToUse', 'instructions', 'usage', 'examples']);
const namesSchema = spellChecker([
  'inputSchema',
  'outputSchema',
  'parameters',
  'params',
  'schema',
  'args',
  'arguments',
  'input',
]);

/** Other keys may be a class's own fields, which nobody meant an agent to see. */
function reportOn(key: string, value: Json, definition: ToolDefinition): Report | undefined {
  const message = `The browser drops ${showValue(key)} silently`;
  if (namesAdvice(key)) {
    const joined = typeof value === 'string' && `${definition.description} ${value}`;
    return {
      message: `${message}, so no agent reads it.`,
      fix: 'Move what it says into the description.',
      code: joined ? `description: ${jsLiteral(joined)}` : undefined,
    };
  }
  const named = isJsonObject(value) && namesSchema(key);
  const meant = named === 'outputSchema' ? named : 'inputSchema';
  if (!named || definition[meant] !== undefined) return undefined;
  return { message: `${message}, so the tool has no ${meant}.`, fix: `Rename it to ${meant}.` };
}

const search = { name: 'search_notes', description: 'Searches the notes.' };
const schema = { type: 'object', properties: { text: { type: 'string' } } };

export const keyDropped: ToolRule = {
  id: 'key-dropped',
  scope: 'tool',
  severity: 'warning',
  summary:
    'The definition has a key from another agent kit, such as `whenToUse` or `parameters`, or an unknown annotation.',
  reason: 'Registration succeeds, but what the key says never reaches an agent.',
  *check({ definition }) {
    const { otherKeys, annotations } = definition;
    for (const [key, value] of otherKeys ? Object.entries(otherKeys).slice(0, MOST_KEYS) : []) {
      const report = reportOn(key, value, definition);
      if (report) yield report;
    }
    const keys = isJsonObject(annotations) ? Object.keys(annotations).slice(0, MOST_KEYS) : [];
    const unknown = keys.filter((key) => key !== 'title' && !annotationMeantBy(key));
    if (unknown.length === 0) return;
    yield {
      severity: 'info',
      message: `The browser drops ${showNames(unknown)} from annotations silently.`,
      fix: 'Say in the description whatever an agent needs to know.',
    };
  },
  examples: {
    fires: [
      {
        note: 'advice under its own key',
        tools: [{ ...search, otherKeys: { whenToUse: 'Use it to find an old note.' } }],
      },
      { note: 'a schema under another name', tools: [{ ...search, otherKeys: { input_schema: schema } }] },
      { note: 'an invented annotation', tools: [{ ...search, annotations: { requiresLogin: true } }] },
    ],
    passes: [
      { note: 'a class’s own field', tools: [{ ...search, otherKeys: { cache: {} } }] },
      {
        note: 'a second copy of the schema',
        tools: [{ ...search, inputSchema: schema, otherKeys: { parameters: schema } }],
      },
    ],
  },
};
