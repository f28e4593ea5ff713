import { isJsonObject } from '../../model/json.ts';
import { schemaProblems } from '../../schema/problems.ts';
import { showValue } from '../../text/excerpt.ts';
import type { ToolRule } from '../rule.ts';

const count = { name: 'count_rooms', description: 'Counts the free rooms.' };

export const outputSchemaInvalid: ToolRule = {
  id: 'output-schema-invalid',
  scope: 'tool',
  severity: 'warning',
  summary: '`outputSchema` is not a JSON Schema.',
  reason: 'An agent cannot learn the result’s shape from it, and no result can be checked against it.',
  *check({ definition: { outputSchema } }) {
    if (outputSchema === undefined) return;
    const [problem] = isJsonObject(outputSchema)
      ? schemaProblems(outputSchema)
      : [`it is ${showValue(outputSchema)}`];
    if (problem)
      yield { message: `outputSchema is not valid: ${problem}.`, fix: 'Correct the schema, or remove it.' };
  },
  examples: {
    fires: [{ note: 'a type that does not exist', tools: [{ ...count, outputSchema: { type: 'int' } }] }],
    passes: [
      { note: 'a result need not be an object', tools: [{ ...count, outputSchema: { type: 'integer' } }] },
    ],
  },
};
