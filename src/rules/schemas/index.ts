import type { Rule } from '../rule.ts';
import { choicesInProse } from './choices-in-prose.ts';
import { dateFormatMissing } from './date-format-missing.ts';
import { defaultInvalid } from './default-invalid.ts';
import { fieldUnnamed } from './field-unnamed.ts';
import { keywordMisspelt } from './keyword-misspelt.ts';
import { outputSchemaInvalid } from './output-schema-invalid.ts';
import { parameterCryptic } from './parameter-cryptic.ts';
import { parameterUndescribed } from './parameter-undescribed.ts';
import { requiredUnknown } from './required-unknown.ts';
import { schemaInvalid } from './schema-invalid.ts';
import { vendorLimits } from './vendor-limits.ts';

export const schemaRules: Rule[] = [
  schemaInvalid,
  outputSchemaInvalid,
  requiredUnknown,
  keywordMisspelt,
  defaultInvalid,
  fieldUnnamed,
  parameterUndescribed,
  parameterCryptic,
  choicesInProse,
  dateFormatMissing,
  vendorLimits,
];
