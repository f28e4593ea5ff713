import { isComplete, type Call } from '../model/call.ts';
import { isDeeperThan, type Json } from '../model/json.ts';
import { LIMITS } from '../protocol/limits.ts';
import { unwrapResult } from '../results/unwrap.ts';
import { canonicalJson } from '../schema/canonical.ts';
import { excerpt, showValue } from '../text/excerpt.ts';
import { pick, place } from './paths.ts';
import type { Step } from './scenario.ts';

/** What a step's paths are read in: the unwrapped result, or the name and message of what was thrown. */
export function resultOf({ returned, returnedType, failure }: Call): Json | undefined {
  if (failure && failure.cause !== 'envelope') return { name: failure.name, message: failure.message };
  if (!returned || (returnedType !== 'json' && returnedType !== 'string')) return undefined;
  return unwrapResult(returned.text, returnedType === 'json').value;
}

/** A long id in JSON text becomes another number when it is parsed. */
function isRounded(value: Json, source: string): boolean {
  if (typeof value === 'object') return Object.values(value ?? {}).some((item) => isRounded(item, source));
  if (typeof value !== 'number' || Math.abs(value) <= Number.MAX_SAFE_INTEGER) return false;
  return !source.includes(String(value));
}

function read(call: Call, path: string, whose: string): Json {
  if (call.returned && !isComplete(call.returned)) throw new Error(`${whose} did not arrive whole.`);
  const value = pick(resultOf(call), path);
  const where = path ? ` at ${excerpt(path)}` : '';
  if (value === undefined) throw new Error(`${whose} has no value${where}.`);
  if (isDeeperThan(value, LIMITS.schemaDepth)) throw new Error(`${whose} is nested too deeply${where}.`);
  if (isRounded(value, call.returned?.text ?? '')) {
    throw new Error(`${whose} has a number${where} that is too long to be read exactly.`);
  }
  return value;
}

/** A step's arguments with its references filled in. Throws where one cannot be. */
export function argumentsFor({ args, references = [] }: Step, earlier: readonly Call[]): Json {
  return references.reduce((filled, { argument, step, path }) => {
    const call = earlier[step - 1];
    if (!call) throw new Error(`Step ${step} has not run before this one.`);
    return place(filled, argument, read(call, path, `The result of step ${step}`));
  }, args);
}

/** Throws the first of a step's expectations that an ended call does not meet. */
export function assertExpected({ expect, checks = [] }: Step, call: Call): void {
  if (expect === 'succeeds' && call.failure) {
    throw new Error(`The call failed: ${excerpt(call.failure.message, 300)}`);
  }
  if (expect === 'fails' && !call.failure) throw new Error('The call succeeded, but was expected to fail.');
  for (const { path, equals } of checks) {
    const actual = read(call, path, 'The result');
    if (equals === undefined || canonicalJson(actual) === canonicalJson(equals)) continue;
    throw new Error(
      `Expected ${showValue(equals)} at ${excerpt(path) || 'the root'}, but got ${showValue(actual)}.`,
    );
  }
}
