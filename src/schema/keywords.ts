import { canonicalJson } from './canonical.ts';
import { isJsonObject, type Json } from '../model/json.ts';
import type { Draft } from './draft.ts';
import { TYPE_NAMES, typeMeantBy } from './types.ts';

/** Says what a keyword's value must be, where it is not that. Subschemas are checked in their own turn. */
type Demand = (value: Json, draft: Draft) => string | undefined;

const demand =
  (what: string, holds: (value: Json) => boolean): Demand =>
  (value) =>
    holds(value) ? undefined : what;

const isString = (value: Json) => typeof value === 'string';
const isFilledList = (value: Json): value is Json[] => Array.isArray(value) && value.length > 0;
const hasNoRepeats = (list: Json[]) => new Set(list).size === list.length;
const isNames = (value: Json) => Array.isArray(value) && value.every(isString) && hasNoRepeats(value);
const isTypeName = (value: Json) => TYPE_NAMES.includes(value);
const isMapOf = (value: Json, holds: (child: Json) => boolean) =>
  isJsonObject(value) && Object.values(value).every(holds);

const anything: Demand = () => undefined;
const text = demand('a string', isString);
const number = demand('a number', (value) => typeof value === 'number');
const flag = demand('true or false', (value) => typeof value === 'boolean');
const count = demand('a whole number, 0 or more', (value) => Number.isInteger(value) && Number(value) >= 0);
const schemaList = demand('a list of one or more schemas', isFilledList);
const schemaMap = demand('an object of schemas by name', isJsonObject);
const anchor = demand('a plain name', (value) => isString(value) && /^[A-Za-z_][\w.-]*$/.test(value));

const type: Demand = (value) => {
  if (isTypeName(value) || (isFilledList(value) && value.every(isTypeName) && hasNoRepeats(value)))
    return undefined;
  const meant = typeMeantBy(value);
  return meant ? `"${meant}"` : `one of ${TYPE_NAMES.join(', ')}, or a list of them`;
};

const choices: Demand = (value, draft) => {
  if (!isFilledList(value)) return 'a list of one or more values';
  return draft === '07' && !hasNoRepeats(value.map(canonicalJson)) ? 'a list without repeats' : undefined;
};

const items: Demand = (value, draft) => {
  if (!Array.isArray(value)) return undefined;
  return draft === '07' ? schemaList(value, draft) : 'one schema (a list belongs in "prefixItems")';
};

const id: Demand = (value, draft) =>
  text(value, draft) ??
  (draft === '2020-12' && /#[^]/.test(String(value)) ? 'an address without a fragment' : undefined);

const each = (keywords: string, ofEach: Demand) =>
  keywords.split(' ').map((keyword) => [keyword, ofEach] as const);

/** Every keyword of drafts 7 and 2020-12. */
export const KEYWORDS: ReadonlyMap<string, Demand> = new Map([
  ['type', type],
  ['enum', choices],
  ['items', items],
  ['$id', id],
  ['required', demand('a list of property names without repeats', isNames)],
  ['examples', demand('a list', Array.isArray)],
  ['multipleOf', demand('a number above 0', (value) => typeof value === 'number' && value > 0)],
  ['dependentRequired', demand('an object of lists of names', (value) => isMapOf(value, isNames))],
  [
    'dependencies',
    demand('an object of schemas or lists of names', (value) =>
      isMapOf(value, (child) => !Array.isArray(child) || isNames(child)),
    ),
  ],
  ...each(
    'title description format pattern contentEncoding contentMediaType $schema $ref $dynamicRef $comment',
    text,
  ),
  ...each('minimum maximum exclusiveMinimum exclusiveMaximum', number),
  ...each('minLength maxLength minItems maxItems minContains maxContains minProperties maxProperties', count),
  ...each('uniqueItems readOnly writeOnly deprecated', flag),
  ...each('allOf anyOf oneOf prefixItems', schemaList),
  ...each('properties patternProperties dependentSchemas $defs definitions', schemaMap),
  ...each('$anchor $dynamicAnchor', anchor),
  ...each('const default not if then else contains propertyNames contentSchema', anything),
  ...each('additionalProperties additionalItems unevaluatedProperties unevaluatedItems', anything),
]);
