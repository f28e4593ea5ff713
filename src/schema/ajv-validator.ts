import { Ajv, type Options, type ValidateFunction } from 'ajv';
import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import { childOf, isJsonObject, parseJson, type Json, type JsonObject } from '../model/json.ts';
import { unwrapResult } from '../results/unwrap.ts';
import { problemsOf } from './ajv-problems.ts';
import { draftOf } from './draft.ts';
import { compilePattern } from './pattern.ts';
import type { Verdict } from './verdict.ts';
import { subschemasOf } from './walk.ts';

const MOST_COMPILED = 500;

const OPTIONS: Options = {
  allErrors: true,
  strict: false,
  logger: false,
  ownProperties: true,
  // Inlined references that double at each level would never finish compiling.
  inlineRefs: false,
  // The rules report what is wrong with a schema; Ajv still refuses what it cannot compile.
  validateSchema: false,
  meta: false,
  // 0.3 is a multiple of 0.1 to everyone but floating point.
  multipleOfPrecision: 9,
  code: { regExp: Object.assign((pattern: string) => compilePattern(pattern), { code: 'compilePattern' }) },
};

/** Rewrites, in place, what is harmless to an agent but that Ajv would refuse or misread. */
function adaptToAjv(root: JsonObject): void {
  for (const { schema } of subschemasOf(root)) {
    const { properties, patternProperties, anyOf, type } = schema;
    // `$async` would make the verdict a promise, which is always truthy.
    if ('$async' in schema) delete schema.$async;
    if ('id' in schema) delete schema.id;
    if ('nullable' in schema && (type === undefined || schema.nullable !== true)) delete schema.nullable;
    // Chrome writes this for a <select> that has no options yet.
    if (Array.isArray(anyOf) && anyOf.length === 0 && Array.isArray(schema.enum)) {
      delete schema.anyOf;
      delete schema.enum;
    }
    // Ajv skips a property of this name.
    const skipped = childOf(properties, '__proto__');
    if (skipped !== undefined) {
      schema.patternProperties = {
        ...(isJsonObject(patternProperties) && patternProperties),
        '^__proto__$': skipped,
      };
    }
  }
}

function compile(schemaText: string): ValidateFunction | string {
  const schema = JSON.parse(schemaText) as Json;
  if (!isJsonObject(schema)) return 'The schema is not an object.';
  const ajv = draftOf(schema) === '07' ? new Ajv(OPTIONS) : new Ajv2020(OPTIONS);
  addFormats(ajv);
  adaptToAjv(schema);
  try {
    return ajv.compile(schema);
  } catch (error) {
    return error instanceof Error ? error.message : String(error);
  }
}

/** What a wrapped result carries. */
function loadOf(result: Json, resultText: string): Json | undefined {
  const { value, wrappings } = unwrapResult(resultText, true);
  if (wrappings.length === 0) return undefined;
  return childOf(typeof result === 'string' ? parseJson(result) : result, 'structuredContent') ?? value;
}

const compiled = new Map<string, ValidateFunction | string>();

/** Compiles and runs a page's schema. It can spin: call it only where it can be stopped. */
export function validateWithAjv(schemaText: string, valueText: string, isResult = false): Verdict {
  if (compiled.size >= MOST_COMPILED) compiled.clear();
  const validator = compiled.get(schemaText) ?? compile(schemaText);
  compiled.set(schemaText, validator);
  if (typeof validator === 'string') return { kind: 'unusable', reason: validator };
  try {
    const value = JSON.parse(valueText) as Json;
    if (validator(value)) return { kind: 'valid' };
    const load = isResult ? loadOf(value, valueText) : undefined;
    if (load !== undefined && validator(load)) return { kind: 'valid' };
  } catch (error) {
    return { kind: 'unusable', reason: String(error) };
  }
  return { kind: 'invalid', problems: problemsOf(validator.errors ?? []) };
}
