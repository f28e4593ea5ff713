import { subschemasOf } from '../../schema/walk.ts';
import { showValue } from '../../text/excerpt.ts';
import type { ToolRule } from '../rule.ts';

const BUDGETS = { name: 30, description: 500, parameterName: 30, parameterDescription: 150 };
const MOST_EVIDENCE = 10;

const search = { name: 'search_posts', description: 'Finds posts by keyword.' };
const withQuery = (description: string) => ({
  ...search,
  inputSchema: { type: 'object', properties: { query: { type: 'string', description } } },
});

export const textOverBudget: ToolRule = {
  id: 'text-over-budget',
  scope: 'tool',
  severity: 'info',
  summary: `A text is longer than Chrome advises: ${BUDGETS.name} characters for a name, ${BUDGETS.description} for a description, ${BUDGETS.parameterDescription} for a parameter’s description.`,
  reason: 'Every tool’s text is sent to the model on every turn, and an agent may cut off what is too long.',
  check({ definition }) {
    const excesses: string[] = [];
    const note = (what: string, length: number, budget: number) =>
      excesses.push(`${what} has ${length} characters; the budget is ${budget}.`);
    for (const part of ['name', 'description'] as const) {
      if (definition[part].length > BUDGETS[part])
        note(`The ${part}`, definition[part].length, BUDGETS[part]);
    }
    for (const { name, schema } of subschemasOf(definition.inputSchema)) {
      if (name === undefined) continue;
      if (name.length > BUDGETS.parameterName)
        note(`The name ${showValue(name)}`, name.length, BUDGETS.parameterName);
      const length = typeof schema.description === 'string' ? schema.description.length : 0;
      if (length > BUDGETS.parameterDescription)
        note(`The description of ${showValue(name)}`, length, BUDGETS.parameterDescription);
    }
    if (excesses.length === 0) return [];
    return [
      {
        message: `${excesses.length === 1 ? 'One text is' : `${excesses.length} texts are`} longer than Chrome advises.`,
        evidence: excesses.slice(0, MOST_EVIDENCE),
        fix: 'Keep what an agent needs to choose and call the tool. Put choices and formats in the schema.',
      },
    ];
  },
  examples: {
    fires: [
      { note: 'a long name', tools: [{ ...search, name: 'search_all_published_posts_by_keyword' }] },
      { note: 'a long parameter description', tools: [withQuery('Words to find. '.repeat(11))] },
    ],
    passes: [{ note: 'just within the budget', tools: [withQuery('Words to find. '.repeat(10))] }],
  },
};
