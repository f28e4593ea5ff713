import type { Rule } from '../rule.ts';
import { registrationFailed } from './registration-failed.ts';
import { removedApi } from './removed-api.ts';

export const registrationRules: Rule[] = [registrationFailed, removedApi];
