import { behaviourRules } from './behaviour/index.ts';
import { annotationRules } from './annotations/index.ts';
import { hintRules } from './hints/index.ts';
import { namingRules } from './naming/index.ts';
import { registrationRules } from './registration/index.ts';
import type { Rule } from './rule.ts';
import { safetyRules } from './safety/index.ts';
import { schemaRules } from './schemas/index.ts';

export const RULE_GROUPS: Record<string, Rule[]> = {
  Hints: hintRules,
  Annotations: annotationRules,
  Behaviour: behaviourRules,
  Registration: registrationRules,
  Schemas: schemaRules,
  'Names and descriptions': namingRules,
  Safety: safetyRules,
};

export const RULES: Rule[] = Object.values(RULE_GROUPS).flat();
