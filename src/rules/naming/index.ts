import type { Rule } from '../rule.ts';
import { descriptionMeaningless } from './description-meaningless.ts';
import { descriptionWithoutUsage } from './description-without-usage.ts';
import { nameInvalid } from './name-invalid.ts';
import { nameStylesMixed } from './name-styles-mixed.ts';
import { nameVague } from './name-vague.ts';
import { nameWithoutVerb } from './name-without-verb.ts';
import { prerequisiteMissing } from './prerequisite-missing.ts';
import { textOverBudget } from './text-over-budget.ts';
import { tooManyTools } from './too-many-tools.ts';
import { toolsOverlap } from './tools-overlap.ts';

export const namingRules: Rule[] = [
  nameInvalid,
  nameVague,
  nameWithoutVerb,
  nameStylesMixed,
  descriptionMeaningless,
  descriptionWithoutUsage,
  textOverBudget,
  toolsOverlap,
  tooManyTools,
  prerequisiteMissing,
];
