import type { Rule } from '../rule.ts';
import { annotationInvalid } from './annotation-invalid.ts';
import { annotationsContradict } from './annotations-contradict.ts';
import { hintDropped } from './hint-dropped.ts';
import { keyDropped } from './key-dropped.ts';

export const annotationRules: Rule[] = [annotationInvalid, annotationsContradict, hintDropped, keyDropped];
