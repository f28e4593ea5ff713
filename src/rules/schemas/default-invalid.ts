import { isJsonObject } from '../../model/json.ts';
import { plainChecker } from '../../schema/plain-check.ts';
import { schemaProblems } from '../../schema/problems.ts';
import { subschemasOf } from '../../schema/walk.ts';
import { excerpt, showValue } from '../../text/excerpt.ts';
import type { ToolRule } from '../rule.ts';
import { MOST_REPORTS, toolTaking } from './parameters.ts';

export const defaultInvalid: ToolRule = {
  id: 'default-invalid',
  scope: 'tool',
  severity: 'warning',
  summary: 'A `default` breaks the type, choices or bounds of its own schema.',
  reason: 'Models copy defaults into their arguments, which the schema then refuses.',
  *check({ kind, definition: { inputSchema } }) {
    if (kind === 'form' || !isJsonObject(inputSchema) || schemaProblems(inputSchema).length > 0) return;
    let brokenKeyword: ReturnType<typeof plainChecker> | undefined;
    let reports = 0;
    for (const { schema, pointer } of subschemasOf(inputSchema)) {
      if (schema.default === undefined) continue;
      const keyword = (brokenKeyword ??= plainChecker(inputSchema))(schema, schema.default);
      if (!keyword) continue;
      yield {
        message: `The default of ${excerpt(pointer) || 'the schema'}, ${showValue(schema.default)}, breaks its own "${keyword}".`,
        fix: 'Give a default that the schema allows, or none.',
        // Generators write this for "optional".
        severity: schema.default === null ? 'info' : undefined,
      };
      if (++reports === MOST_REPORTS) return;
    }
  },
  examples: {
    fires: [
      { note: 'a string for a number', tools: toolTaking({ nights: { type: 'integer', default: '2' } }) },
      {
        note: 'not among the choices',
        tools: toolTaking({ bed: { enum: ['single', 'twin'], default: 'double' } }),
      },
      { note: 'out of bounds', tools: toolTaking({ guests: { type: 'integer', minimum: 1, default: 0 } }) },
    ],
    passes: [
      {
        note: 'null where null is allowed',
        tools: toolTaking({ floor: { anyOf: [{ type: 'integer' }, { type: 'null' }], default: null } }),
      },
      {
        note: 'a decimal step',
        tools: toolTaking({ rating: { type: 'number', multipleOf: 0.1, default: 0.3 } }),
      },
    ],
  },
};
