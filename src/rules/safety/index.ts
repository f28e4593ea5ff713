import type { Rule } from '../rule.ts';

export const safetyRules: Rule[] = [];
