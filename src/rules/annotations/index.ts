import type { Rule } from '../rule.ts';

export const annotationRules: Rule[] = [];
