import type { Hint, ToolDefinition } from '../model/tool.ts';
import { showValue } from '../text/excerpt.ts';
import { actionParameterOf } from './actions.ts';
import { inferConsequential } from './consequential.ts';
import { inferReadOnly } from './read-only.ts';
import { readingOf } from './reading.ts';
import { inferUntrusted } from './untrusted.ts';
import type { Inference } from './verdict.ts';

const inferences = new WeakMap<ToolDefinition, Record<Hint, Inference>>();

function withActions(definition: ToolDefinition, readOnly: Inference): Inference {
  const action = readOnly.value === false ? undefined : actionParameterOf(definition);
  const write = action?.writes[0];
  // A reading tool whose choices are all writes filters by them, as a log does.
  if (!action || write === undefined || (readOnly.value && action.reads.length === 0)) return readOnly;
  return { value: false, because: `the parameter "${action.name}" offers ${showValue(write)}` };
}

/** What each hint should be, going by the name and description and never by the declared annotations. */
export function inferHints(definition: ToolDefinition): Record<Hint, Inference> {
  let hints = inferences.get(definition);
  if (!hints) {
    const reading = readingOf(definition);
    const byWords = inferReadOnly(reading);
    const readOnly = withActions(definition, byWords);
    hints = {
      readOnlyHint: readOnly,
      untrustedContentHint: inferUntrusted(reading, byWords),
      consequentialHint: inferConsequential(reading, readOnly),
    };
    inferences.set(definition, hints);
  }
  return hints;
}
