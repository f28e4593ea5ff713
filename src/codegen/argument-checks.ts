import { childOf, isJsonObject, listOf, type Json, type JsonObject } from '../model/json.ts';
import { compilePattern, patternFault } from '../schema/pattern.ts';
import { perSchema } from '../schema/per-schema.ts';
import { resolveRef } from '../schema/resolve.ts';
import { jsLiteral } from '../text/literal.ts';
import { choicesOf, propertiesOf, statedTypes } from './schema-parts.ts';
import { indent } from './source-text.ts';

/** A JavaScript condition that every valid value meets, and the same in words for the agent. */
interface Check {
  test: string;
  words: string;
}
type Bound = [keyword: string, operator: string, words: string];

const LONGEST_REPEATED = 5_000;
const NUMBER_BOUNDS: Bound[] = [
  ['minimum', '>=', 'at least'],
  ['exclusiveMinimum', '>', 'above'],
  ['maximum', '<=', 'at most'],
  ['exclusiveMaximum', '<', 'below'],
];
const sizeBounds = (size: string): Bound[] => [
  [`min${size}`, '>=', 'length at least'],
  [`max${size}`, '<=', 'length at most'],
];

function boundChecks(schema: JsonObject, bounds: Bound[], size: string): Check[] {
  return bounds
    .filter(([keyword]) => typeof schema[keyword] === 'number')
    .map(([keyword, operator, words]) => ({
      test: `${size} ${operator} ${schema[keyword]}`,
      words: `${words} ${schema[keyword]}`,
    }));
}

function patternChecks({ pattern }: JsonObject, value: string): Check[] {
  if (typeof pattern !== 'string' || patternFault(pattern)) return [];
  const expression = `new RegExp(${jsLiteral(pattern)}, '${compilePattern(pattern).flags}')`;
  return [{ test: `${expression}.test(${value})`, words: `matching ${pattern}` }];
}

function itemChecks(schema: JsonObject, value: string): Check[] {
  const item = schema.prefixItems ? undefined : checkOf(schema.items, 'item');
  return item ? [{ test: `${value}.every((item) => ${item.test})`, words: `each item ${item.words}` }] : [];
}

function typeChecks(type: Json, schema: JsonObject, value: string): Check[] {
  const is = (name: string, words: string) => ({ test: `typeof ${value} === '${name}'`, words });
  switch (type) {
    case 'string':
      return [
        is(type, 'a string'),
        ...boundChecks(schema, sizeBounds('Length'), `[...${value}].length`),
        ...patternChecks(schema, value),
      ];
    case 'number':
      return [is(type, 'a number'), ...boundChecks(schema, NUMBER_BOUNDS, value)];
    case 'integer':
      return [
        { test: `typeof ${value} === 'number' && Number.isInteger(${value})`, words: 'an integer' },
        ...boundChecks(schema, NUMBER_BOUNDS, value),
      ];
    case 'boolean':
      return [is(type, 'true or false')];
    case 'array':
      return [
        { test: `Array.isArray(${value})`, words: 'an array' },
        ...boundChecks(schema, sizeBounds('Items'), `${value}.length`),
        ...itemChecks(schema, value),
      ];
    case 'object':
      return [
        {
          test: `typeof ${value} === 'object' && ${value} !== null && !Array.isArray(${value})`,
          words: 'an object',
        },
      ];
    default:
      return [{ test: `${value} === null`, words: 'null' }];
  }
}

function join(checks: Check[], operator: string, conjunction: string): Check {
  const isGrouped = (test: string) => operator === '||' && checks.length > 1 && test.includes('&&');
  return {
    test: checks.map(({ test }) => (isGrouped(test) ? `(${test})` : test)).join(` ${operator} `),
    words: checks.map(({ words }) => words).join(conjunction),
  };
}

/** `undefined` where nothing that is checked here rules a value out. */
function checkOf(schema: Json | undefined, value: string): Check | undefined {
  if (!isJsonObject(schema)) return undefined;
  const choices = choicesOf(schema);
  if (choices.length > 0 && choices.every((choice) => typeof choice !== 'object' || choice === null)) {
    const words = choices.map((choice) => JSON.stringify(choice)).join(', ');
    if (choices.length === 1) return { test: `${value} === ${jsLiteral(choices[0] ?? null)}`, words };
    return { test: `${jsLiteral(choices)}.some((choice) => choice === ${value})`, words: `one of ${words}` };
  }
  const branches = listOf(schema.anyOf ?? schema.oneOf).map((branch) => checkOf(branch, value));
  if (branches.length > 0 && branches.every((branch) => branch !== undefined))
    return join(branches, '||', ' or ');
  const types = [...new Set(statedTypes(schema))].map((type) =>
    join(typeChecks(type, schema, value), '&&', ', '),
  );
  return types.length > 0 ? join(types, '||', ' or ') : undefined;
}

/** A reference's target is checked anew for each parameter, so only a short one keeps the code in proportion. */
const isShort = perSchema((target) => ({ value: JSON.stringify(target).length <= LONGEST_REPEATED }));

function requiredLines(schema: JsonObject): string[] {
  const required = listOf(schema.required).filter((name) => typeof name === 'string');
  if (required.length === 0) return [];
  return [
    `const missing = ${jsLiteral(required)}.find((name) => !Object.hasOwn(args, name));`,
    'if (missing !== undefined) return `${missing} is required.`;',
  ];
}

function unknownLines(schema: JsonObject): string[] {
  if (schema.additionalProperties !== false || schema.patternProperties) return [];
  const names = propertiesOf(schema).map(([name]) => name);
  const search = names.length > 0 ? `.find((name) => !${jsLiteral(names)}.includes(name))` : '[0]';
  return [
    `const extra = Object.keys(args)${search};`,
    'if (extra !== undefined) return `${extra} is not a parameter of this tool.`;',
  ];
}

function valueLines(schema: JsonObject): string[] {
  const cases = propertiesOf(schema).flatMap(([name, property]) => {
    const ref = childOf(property, '$ref');
    const referred = typeof ref === 'string' ? resolveRef(schema, ref) : undefined;
    const check = checkOf(isJsonObject(referred) && isShort(referred).value ? referred : property, 'value');
    if (!check) return [];
    return indent(`case ${jsLiteral(name)}:
if (${check.test}) break;
return ${jsLiteral(`${name} must be ${check.words}.`)};`);
  });
  if (cases.length === 0) return [];
  return [
    `for (const [name, value] of Object.entries(args)) {
  switch (name) {
    ${indent(cases.join('\n'), 2)}
  }
}`,
  ];
}

/** The body of a function that returns what is wrong with `args`. Empty where the schema asks for nothing. */
export function argumentChecks(schema: JsonObject): string {
  return [...requiredLines(schema), ...unknownLines(schema), ...valueLines(schema)].join('\n');
}
