import * as v from 'valibot';
import type { Finding } from '../../src/rules/rule.ts';
import { openCollection } from '../host/collection.ts';
import { topFrame } from './recording.ts';

const DismissalSchema = v.object({ origin: v.string(), tool: v.nullable(v.string()), rule: v.string() });
type Dismissal = v.InferOutput<typeof DismissalSchema>;

const dismissals = openCollection({ name: 'dismissal', version: 1, schema: DismissalSchema });

function dismissalOf({ rule, tool, toolName, frame }: Finding): Dismissal {
  const origin = (tool?.frame ?? frame ?? topFrame.value)?.origin ?? '';
  return { origin, tool: tool?.definition.name ?? toolName ?? null, rule };
}

const idOf = ({ origin, tool, rule }: Dismissal) => JSON.stringify([origin, tool, rule]);

export function isDismissed(finding: Finding): boolean {
  const stored = dismissals.items.value;
  return stored.size > 0 && stored.has(idOf(dismissalOf(finding)));
}

export function setDismissed(finding: Finding, dismissed: boolean): void {
  const dismissal = dismissalOf(finding);
  void (dismissed ? dismissals.save(idOf(dismissal), dismissal) : dismissals.remove(idOf(dismissal)));
}
