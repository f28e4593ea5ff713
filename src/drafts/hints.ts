import { inferHints } from '../inference/infer.ts';
import type { Inference } from '../inference/verdict.ts';
import { HINTS, type Hint, type ToolDefinition } from '../model/tool.ts';
import type { Draft } from './draft.ts';

export type Suggestions = Record<Hint, Inference>;

function fromEffects({ effectKind, sideEffects }: Draft): Partial<Suggestions> {
  const says = (value: boolean) => ({ value, because: 'the side effects say so' });
  if (effectKind !== 'unstated') {
    return {
      readOnlyHint: says(effectKind === 'none'),
      consequentialHint: says(effectKind === 'irreversible'),
    };
  }
  // At the end of a description, a side effect is easily outweighed by a reading name.
  const { readOnlyHint, consequentialHint } = inferHints({ name: '', description: sideEffects });
  return {
    ...(readOnlyHint.value === false && { readOnlyHint: says(false) }),
    ...(consequentialHint.value && { consequentialHint: says(true) }),
  };
}

/** What the author says of the side effects outranks what the other words imply. */
export function suggestHints(draft: Draft, definition: ToolDefinition): Suggestions {
  return { ...inferHints(definition), ...fromEffects(draft) };
}

export function annotationsOf(draft: Draft, suggestions: Suggestions): Record<string, boolean> | undefined {
  const suggested = HINTS.filter((hint) => suggestions[hint].value).map((hint) => [hint, true] as const);
  const annotations = { ...Object.fromEntries(suggested), ...draft.annotations };
  return Object.keys(annotations).length > 0 ? annotations : undefined;
}
