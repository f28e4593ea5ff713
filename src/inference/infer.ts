import type { Hint, ToolDefinition } from '../model/tool.ts';
import { actionParameterOf } from './actions.ts';
import { inferConsequential } from './consequential.ts';
import { inferReadOnly } from './read-only.ts';
import { readingOf } from './reading.ts';
import { inferUntrusted } from './untrusted.ts';
import type { Inference } from './verdict.ts';

const inferences = new WeakMap<ToolDefinition, Record<Hint, Inference>>();

/** What each hint should be, going by the name and description and never by the declared annotations. */
export function inferHints(definition: ToolDefinition): Record<Hint, Inference> {
  let hints = inferences.get(definition);
  if (!hints) {
    const reading = readingOf(definition);
    const action = actionParameterOf(definition);
    const byWords = inferReadOnly(reading);
    // Under a reading name, "delete" is more likely something to filter by or to simulate.
    const writes = action?.writes[0] !== undefined && (action.reads.length > 0 || !byWords.value);
    const byChoice = (choice?: string) => `the parameter "${action?.name}" offers "${choice?.slice(0, 40)}"`;
    const readOnly =
      writes && byWords.value !== false ? { value: false, because: byChoice(action.writes[0]) } : byWords;
    hints = {
      readOnlyHint: readOnly,
      untrustedContentHint: inferUntrusted(reading, byWords),
      consequentialHint: inferConsequential(reading, readOnly),
    };
    inferences.set(definition, hints);
  }
  return hints;
}
