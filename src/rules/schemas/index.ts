import type { Rule } from '../rule.ts';

export const schemaRules: Rule[] = [];
