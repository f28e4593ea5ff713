import type { Rule } from '../rule.ts';
import { actionReadsAndWrites } from './action-reads-and-writes.ts';
import { consequentialHintMissing } from './consequential-hint-missing.ts';
import { readOnlyHintMissing } from './read-only-hint-missing.ts';
import { readOnlyHintWrong } from './read-only-hint-wrong.ts';
import { untrustedHintMissing } from './untrusted-hint-missing.ts';

export const hintRules: Rule[] = [
  untrustedHintMissing,
  readOnlyHintMissing,
  readOnlyHintWrong,
  consequentialHintMissing,
  actionReadsAndWrites,
];
