import { isJsonObject, type Json, type JsonObject } from '../model/json.ts';
import { KEYWORDS } from './keywords.ts';
import { typeMeantBy } from './types.ts';

/** Keywords that are also likely names for a parameter. */
const EVERYDAY_WORDS = new Set([
  'type',
  'title',
  'description',
  'format',
  'pattern',
  'items',
  'default',
  'minimum',
  'maximum',
]);

function looksLikeParameter(key: string, value: Json): boolean {
  if (key.startsWith('x-') || key.startsWith('_')) return false;
  if (!isJsonObject(value)) return !KEYWORDS.has(key) && typeOfWord(value) !== undefined;
  if (KEYWORDS.has(key) && !EVERYDAY_WORDS.has(key)) return false;
  return (
    typeOfWord(value.type) !== undefined ||
    (key !== 'default' && (typeof value.description === 'string' || Array.isArray(value.enum)))
  );
}

/** "string", and also "string?" and "string[]". */
function typeOfWord(word: Json | undefined): JsonObject | undefined {
  const [, name, isList] = (typeof word === 'string' && /^(\w{3,7})(\[\])?\??$/.exec(word)) || [];
  const type = typeMeantBy(name);
  if (type === undefined) return undefined;
  return isList ? { type: 'array', items: { type } } : { type };
}

/** Whether parameters stand at the root, where JSON Schema ignores them, instead of under `properties`. */
export function isShorthand(root: JsonObject): boolean {
  if (root.properties !== undefined || (typeof root.type === 'string' && root.type !== 'object'))
    return false;
  return Object.entries(root).some(([key, value]) => looksLikeParameter(key, value));
}

function withParameters(rest: JsonObject, parameters: [string, Json][]): JsonObject {
  const marked = parameters
    .filter(([, value]) => isJsonObject(value) && value.required === true)
    .map(([name]) => name);
  const required = [...new Set([...(Array.isArray(rest.required) ? rest.required : []), ...marked])];
  const properties = Object.fromEntries(parameters.map(([name, value]) => [name, convert(value)]));
  return { type: 'object', ...rest, properties, ...(required.length > 0 && { required }) };
}

function convert(value: Json): Json {
  if (!isJsonObject(value)) return typeOfWord(value) ?? value;
  const { required, ...rest } = value;
  const schema: JsonObject = { ...(typeof required === 'boolean' ? rest : value), ...typeOfWord(value.type) };
  if (value.items !== undefined) schema.items = convert(value.items);
  return isJsonObject(schema.properties) ? withParameters(schema, Object.entries(schema.properties)) : schema;
}

/** Rewrites what other agent kits accept as JSON Schema: bare parameters, `required: true`, a type's name for a schema. */
export function expandShorthand(root: JsonObject): Json {
  if (!isShorthand(root)) return convert(root);
  const entries = Object.entries(root);
  const rest = entries.filter(([key, value]) => !looksLikeParameter(key, value));
  return withParameters(
    Object.fromEntries(rest),
    entries.filter(([key, value]) => looksLikeParameter(key, value)),
  );
}
