import { inferHints } from '../inference/infer.ts';
import { childOf, type JsonObject } from '../model/json.ts';
import { declaredHint, HINTS, type Hint, type ToolDefinition } from '../model/tool.ts';
import type { Finding } from './rule.ts';

/** A call can only show that a hint is wrong, never that it is right. */
const SHOWN_BY: Partial<Record<Hint, { rule: string; value: boolean }>> = {
  readOnlyHint: { rule: 'read-only-violated', value: false },
  untrustedContentHint: { rule: 'untrusted-content-observed', value: true },
};

export function observedHint(findings: readonly Finding[], hint: Hint): boolean | undefined {
  const shown = SHOWN_BY[hint];
  return shown && findings.some(({ rule }) => rule === shown.rule) ? shown.value : undefined;
}

const CORRECTED_BY: Record<Hint, Record<string, boolean>> = {
  readOnlyHint: {
    'read-only-hint-wrong': false,
    'annotations-contradict': false,
    'read-only-hint-missing': true,
  },
  untrustedContentHint: { 'untrusted-hint-missing': true },
  consequentialHint: { 'consequential-hint-missing': true },
};

/** What was observed outranks what the rules inferred, and that what was declared. */
export function correctedAnnotations(definition: ToolDefinition, findings: readonly Finding[]): JsonObject {
  const corrected: JsonObject = {};
  for (const hint of HINTS) {
    const byRule = Object.entries(CORRECTED_BY[hint]).find(([id]) =>
      findings.some(({ rule }) => rule === id),
    )?.[1];
    const declared =
      childOf(definition.annotations, hint) === 'false' ? false : declaredHint(definition, hint);
    const value = observedHint(findings, hint) ?? byRule ?? declared ?? inferHints(definition)[hint].value;
    if (value !== undefined) corrected[hint] = value;
  }
  if (childOf(definition.annotations, 'debugging') === true) corrected.debugging = true;
  return corrected;
}
