import type { Rule } from '../rule.ts';

export const hintRules: Rule[] = [];
