import type { Hint, ToolDefinition } from '../model/tool.ts';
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
    const readOnly = inferReadOnly(reading);
    hints = {
      readOnlyHint: readOnly,
      untrustedContentHint: inferUntrusted(reading, readOnly),
      consequentialHint: inferConsequential(reading, readOnly),
    };
    inferences.set(definition, hints);
  }
  return hints;
}
