import { splitName } from '../inference/words.ts';
import { childOf, isJsonObject, listOf, type Json, type JsonObject } from '../model/json.ts';
import { targetOfRef } from '../schema/resolve.ts';
import { IN_PLACE, refIntoRing } from '../schema/rings.ts';
import { fitsType } from '../schema/types.ts';
import { jsLiteral } from '../text/literal.ts';
import { choicesOf, propertiesOf, statedTypes } from './schema-parts.ts';
import { commentText, indent } from './source-text.ts';

/** `isCompound`: a union or an intersection, which needs brackets inside another type. */
interface Type {
  code: string;
  isCompound?: boolean;
}
type TypeOf = (schema: Json | undefined) => Type;

const UNKNOWN: Type = { code: 'unknown' };
const NEVER: Type = { code: 'never' };

const operand = ({ code, isCompound }: Type) => (isCompound ? `(${code})` : code);

function combine(types: Type[], operator: '|' | '&'): Type {
  if (operator === '|' && types.includes(UNKNOWN)) return UNKNOWN;
  const distinct = [
    ...new Map(types.filter((type) => type !== UNKNOWN).map((type) => [type.code, type])).values(),
  ];
  if (distinct.length < 2) return distinct[0] ?? UNKNOWN;
  return { code: distinct.map(operand).join(` ${operator} `), isCompound: true };
}

function docComment(schema: Json): string {
  const description = childOf(schema, 'description');
  return typeof description === 'string' && description.trim() ? `/** ${commentText(description)} */\n` : '';
}

function objectType(schema: JsonObject, typeOf: TypeOf): Type {
  const required = new Set(listOf(schema.required));
  const members = propertiesOf(schema).map(([name, property]) => {
    const key = /^[A-Za-z_$][\w$]*$/.test(name) ? name : jsLiteral(name);
    return `${docComment(property)}${key}${required.has(name) ? '' : '?'}: ${typeOf(property).code};`;
  });
  if (members.length > 0) return { code: `{${indent(`\n${members.join('\n')}`)}\n}` };
  // Unlike Record, an index signature may refer to the type that it is part of.
  return {
    code: `{ [key: string]: ${typeOf(schema.patternProperties ? true : schema.additionalProperties).code} }`,
  };
}

function arrayType(schema: JsonObject, typeOf: TypeOf): Type {
  const [leading, rest] = Array.isArray(schema.items)
    ? [schema.items, schema.additionalItems]
    : [listOf(schema.prefixItems), schema.items];
  const list = `${operand(typeOf(rest))}[]`;
  if (leading.length === 0) return { code: list };
  const least = typeof schema.minItems === 'number' ? schema.minItems : 0;
  const items = leading.map((item, index) =>
    index < least ? typeOf(item).code : `${operand(typeOf(item))}?`,
  );
  return { code: `[${[...items, ...(rest === false ? [] : [`...${list}`])].join(', ')}]` };
}

function literalType(value: Json): Type {
  // JSON reads 1e999 as Infinity, which is no type.
  return typeof value === 'number' && !Number.isFinite(value)
    ? { code: 'number' }
    : { code: jsLiteral(value) };
}

/** What a schema says by itself, without its references and branches. */
function ownType(schema: JsonObject, typeOf: TypeOf): Type {
  const choices = choicesOf(schema).filter((choice) => fitsType(schema, choice));
  if (choices.length > 0) return combine(choices.map(literalType), '|');
  const names = statedTypes(schema);
  if (names.length === 0 && schema.properties) return objectType(schema, typeOf);
  const types = [...new Set(names)].map((name) => {
    if (name === 'object') return objectType(schema, typeOf);
    return name === 'array'
      ? arrayType(schema, typeOf)
      : { code: name === 'integer' ? 'number' : String(name) };
  });
  return combine(types, '|');
}

/** Declares the type `rootName`, and one named after it for each place that a `$ref` points at. */
export function declareTypes(rootName: string, root: JsonObject): string {
  const names = new Map<Json, string>([[root, rootName]]);
  const uses = new Map<string, number>();
  // TypeScript refuses a type that is directly made of itself, and no value could be checked against it.
  const followsRefs = !refIntoRing(root, (keyword) => IN_PLACE.has(keyword));

  function referredType(ref: Json | undefined): Type {
    const target = followsRefs && typeof ref === 'string' ? targetOfRef(root, ref) : undefined;
    if (!isJsonObject(target)) return UNKNOWN;
    const words = splitName(String(ref).split('/').at(-1) ?? '').filter((word) => /^[a-z]+$/.test(word));
    const stem =
      rootName + (words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join('') || 'Part');
    let name = names.get(target);
    if (name === undefined) {
      const count = (uses.get(stem) ?? 0) + 1;
      uses.set(stem, count);
      names.set(target, (name = count > 1 ? stem + count : stem));
    }
    return { code: name };
  }

  const typeOf: TypeOf = (schema) => {
    if (!isJsonObject(schema)) return schema === false ? NEVER : UNKNOWN;
    const unions = [schema.anyOf, schema.oneOf].map((branches) => combine(listOf(branches).map(typeOf), '|'));
    return combine(
      [ownType(schema, typeOf), referredType(schema.$ref), ...listOf(schema.allOf).map(typeOf), ...unions],
      '&',
    );
  };

  // The map grows while it is walked, so a long chain of references costs no stack.
  const declarations = [];
  for (const [schema, name] of names)
    declarations.push(`${docComment(schema)}type ${name} = ${typeOf(schema).code};`);
  return declarations.join('\n\n');
}
