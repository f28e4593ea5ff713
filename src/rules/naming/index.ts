import type { Rule } from '../rule.ts';

export const namingRules: Rule[] = [];
