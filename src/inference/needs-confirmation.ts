import { declaredHint, type ToolDefinition } from '../model/tool.ts';
import { inferHints } from './infer.ts';

/** A declared `false` does not overrule the definition's own words: it may be the very fault under test. */
export function isOrSeemsConsequential(definition: ToolDefinition): boolean {
  return (
    declaredHint(definition, 'consequentialHint') === true ||
    inferHints(definition).consequentialHint.value === true
  );
}

/** Declared read-only, with nothing in its definition to say otherwise. */
export function isSurelyReadOnly(definition: ToolDefinition): boolean {
  return (
    declaredHint(definition, 'readOnlyHint') === true &&
    inferHints(definition).readOnlyHint.value !== false &&
    !isOrSeemsConsequential(definition)
  );
}
