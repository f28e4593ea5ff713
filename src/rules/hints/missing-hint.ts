import { inferHints } from '../../inference/infer.ts';
import { childOf } from '../../model/json.ts';
import { declaredHint, HINTS, type Hint, type Tool, type ToolDefinition } from '../../model/tool.ts';
import type { Report } from '../rule.ts';

/** The declared hints with `changes` made, as code. */
export function annotationsCode(definition: ToolDefinition, changes: Partial<Record<Hint, boolean>>): string {
  const entries: string[] = [];
  HINTS.forEach((hint) => {
    const value = changes[hint] ?? declaredHint(definition, hint);
    if (value !== undefined) entries.push(`${hint}: ${value}`);
  });
  if (childOf(definition.annotations, 'debugging')) entries.push('debugging: true');
  return `annotations: { ${entries.join(', ')} }`;
}

/** Reports a hint that the definition calls for and that is not `true`. A form cannot carry one. */
export function missingHint(tool: Tool, hint: Hint, deed: string): Report[] {
  const { definition } = tool;
  const declared = declaredHint(definition, hint);
  if (declared || tool.kind === 'form') return [];
  const { value, because } = inferHints(definition)[hint];
  if (!value) return [];
  const isDecision = declared === false && !tool.listedOnly;
  const changes: Partial<Record<Hint, boolean>> = {};
  changes[hint] = true;
  if (hint === 'consequentialHint' && declaredHint(definition, 'readOnlyHint')) changes.readOnlyHint = false;
  return [
    {
      message: `This tool seems to ${deed}, but ${hint} is ${isDecision ? 'declared false' : 'not set'}.`,
      evidence: evidenceOf(because),
      fix: isDecision
        ? `Set ${hint} to true, or reword the description if false is right.`
        : `Set ${hint} to true.`,
      code: annotationsCode(definition, changes),
      severity: isDecision ? 'info' : undefined,
    },
  ];
}

export function evidenceOf(because: string | undefined): string[] {
  return because ? [`${because.charAt(0).toUpperCase()}${because.slice(1)}.`] : [];
}
