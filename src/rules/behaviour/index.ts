import type { Rule } from '../rule.ts';
import { abortIgnored } from './abort-ignored.ts';
import { errorThrown } from './error-thrown.ts';
import { invalidArgumentsAccepted } from './invalid-arguments-accepted.ts';
import { outputSchemaViolated } from './output-schema-violated.ts';
import { readOnlyUnclear } from './read-only-unclear.ts';
import { readOnlyViolated } from './read-only-violated.ts';
import { resultLeaksSecret } from './result-leaks-secret.ts';
import { resultLossy } from './result-lossy.ts';
import { resultTooLong } from './result-too-long.ts';
import { resultUndefined } from './result-undefined.ts';
import { untrustedContentObserved } from './untrusted-content-observed.ts';

export const behaviourRules: Rule[] = [
  readOnlyViolated,
  readOnlyUnclear,
  untrustedContentObserved,
  abortIgnored,
  resultLeaksSecret,
  resultLossy,
  resultUndefined,
  resultTooLong,
  errorThrown,
  invalidArgumentsAccepted,
  outputSchemaViolated,
];
