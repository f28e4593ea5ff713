import { isJsonObject } from '../../model/json.ts';
import { KEYWORDS } from '../../schema/keywords.ts';
import { isShorthand } from '../../schema/shorthand.ts';
import { subschemasOf } from '../../schema/walk.ts';
import { excerpt, showValue } from '../../text/excerpt.ts';
import { spellChecker } from '../../text/spelling.ts';
import type { ToolRule } from '../rule.ts';
import { MOST_REPORTS, toolTaking, toolWith } from './parameters.ts';

const MOST_UNKNOWN_KEYS = 100;
const OTHER_NAMES = new Map(
  Object.entries({
    min: 'minimum',
    max: 'maximum',
    choices: 'enum',
    options: 'enum',
    regex: 'pattern',
    desc: 'description',
    defaultValue: 'default',
  }),
);
/** OpenAPI's keyword, which models know well. */
const ACCEPTED = 'example';
const nearestKeyword = spellChecker([...KEYWORDS.keys(), ACCEPTED]);

export const keywordMisspelt: ToolRule = {
  id: 'keyword-misspelt',
  scope: 'tool',
  severity: 'warning',
  summary: 'A key in the schema is nearly a keyword, such as `requried` or `max`.',
  reason: 'JSON Schema ignores keys that it does not know, so the constraint does not exist.',
  *check({ definition: { inputSchema } }) {
    let unknownKeys = 0;
    let reports = 0;
    for (const { schema, pointer } of subschemasOf(inputSchema)) {
      for (const key in schema) {
        if (KEYWORDS.has(key) || key.startsWith('x-')) continue;
        if (++unknownKeys > MOST_UNKNOWN_KEYS) return;
        const meant = OTHER_NAMES.get(key) ?? nearestKeyword(key);
        const value = schema[key] ?? null;
        if (!meant || meant === ACCEPTED || meant in schema || KEYWORDS.get(meant)?.(value, '07')) continue;
        if (isJsonObject(inputSchema) && isShorthand(inputSchema)) return;
        yield {
          message: `${showValue(key)} in ${excerpt(pointer) || 'the schema'} is no keyword, so it has no effect.`,
          fix: `Rename it to "${meant}".`,
        };
        if (++reports === MOST_REPORTS) return;
      }
    }
  },
  examples: {
    fires: [
      {
        note: 'a slip of the hand',
        tools: toolWith({ type: 'object', properties: { city: {} }, requried: ['city'] }),
      },
      { note: 'HTML’s name for a bound', tools: toolTaking({ guests: { type: 'integer', max: 4 } }) },
    ],
    passes: [
      {
        note: 'extensions',
        tools: toolTaking({ city: { type: 'string', example: 'Oslo', nullable: true, 'x-format': 'city' } }),
      },
    ],
  },
};
