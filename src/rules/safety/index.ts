import type { Rule } from '../rule.ts';
import { definitionChanged } from './definition-changed.ts';
import { formSubmitsItself } from './form-submits-itself.ts';
import { instructionsInDefinition } from './instructions-in-definition.ts';
import { invisibleCharacters } from './invisible-characters.ts';
import { nameShadowed } from './name-shadowed.ts';
import { parameterAsksSecret } from './parameter-asks-secret.ts';
import { thirdPartyTool } from './third-party-tool.ts';

export const safetyRules: Rule[] = [
  instructionsInDefinition,
  invisibleCharacters,
  parameterAsksSecret,
  formSubmitsItself,
  thirdPartyTool,
  nameShadowed,
  definitionChanged,
];
