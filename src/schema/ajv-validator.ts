import { Ajv, type ErrorObject, type Options, type ValidateFunction } from 'ajv';
import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import { isJsonObject, pointerKeys, pointerTo, type Json } from '../model/json.ts';
import type { ValueProblem, Verdict } from './verdict.ts';

const MOST_PROBLEMS = 50;
const MOST_COMPILED = 500;
const MOST_LISTED_CHOICES = 10;

const OPTIONS: Options = {
  allErrors: true,
  strict: false,
  logger: false,
  ownProperties: true,
  addUsedSchema: false,
  // Inlined references that double at each level would never finish compiling.
  inlineRefs: false,
  // The rules report what is wrong with a schema; Ajv still refuses what it cannot compile.
  validateSchema: false,
  meta: false,
  // 0.3 is a multiple of 0.1 to everyone but floating point.
  multipleOfPrecision: 9,
};

/** Patterns are written for the `u` flag or without it, and each form has escapes that the other refuses. */
function compilePattern(pattern: string, flags: string): RegExp {
  try {
    return new RegExp(pattern, flags);
  } catch {
    return new RegExp(pattern);
  }
}
compilePattern.code = 'compilePattern';

function compile(schemaText: string): ValidateFunction | string {
  const parsed = JSON.parse(schemaText) as Json;
  if (!isJsonObject(parsed)) return 'The schema is not an object.';
  // `$async` would make the verdict a promise, which is always truthy.
  const { $schema, $async, ...schema } = parsed;
  const isDraft7 = typeof $schema === 'string' ? /draft-0\d/.test($schema) : schemaText.includes('"items":[');
  const options = { ...OPTIONS, code: { regExp: compilePattern } };
  const ajv = isDraft7 ? new Ajv(options) : new Ajv2020(options);
  addFormats(ajv);
  try {
    return ajv.compile(schema);
  } catch (error) {
    return error instanceof Error ? error.message : String(error);
  }
}

function problemOf({ keyword, instancePath, params, message }: ErrorObject): ValueProblem {
  const key: unknown = params.missingProperty ?? params.additionalProperty ?? params.unevaluatedProperty;
  const pointer = typeof key === 'string' ? pointerTo(instancePath, key) : instancePath;
  const field = pointer ? `"${pointerKeys(pointer).join('.')}"` : 'The value';
  if (params.missingProperty !== undefined) return { pointer, message: `${field} is required` };
  if (key !== undefined) return { pointer, message: `${field} is not in the schema` };
  if (keyword === 'const')
    return { pointer, message: `${field} must be ${JSON.stringify(params.allowedValue)}` };
  if (keyword === 'enum') {
    const choices = params.allowedValues as Json[];
    const listed = choices.slice(0, MOST_LISTED_CHOICES).map((choice) => JSON.stringify(choice));
    const more = choices.length > listed.length ? ', …' : '';
    return { pointer, message: `${field} must be one of ${listed.join(', ')}${more}` };
  }
  return { pointer, message: `${field} ${message ?? 'is not valid'}` };
}

const compiled = new Map<string, ValidateFunction | string>();

/** Compiles and runs a page's schema. It can spin: call it only where it can be stopped. */
export function validateWithAjv(schemaText: string, valueText: string): Verdict {
  if (compiled.size >= MOST_COMPILED) compiled.clear();
  const validator = compiled.get(schemaText) ?? compile(schemaText);
  compiled.set(schemaText, validator);
  if (typeof validator === 'string') return { kind: 'unusable', reason: validator };
  try {
    if (validator(JSON.parse(valueText))) return { kind: 'valid' };
  } catch (error) {
    return { kind: 'unusable', reason: String(error) };
  }
  return { kind: 'invalid', problems: (validator.errors ?? []).slice(0, MOST_PROBLEMS).map(problemOf) };
}
