import { computed, effect, signal } from '@preact/signals';
import type { Checker } from '../../src/rules/checker.ts';
import type { Finding } from '../../src/rules/rule.ts';
import { createValidator } from '../host/validator.ts';
import { isDismissed } from './dismissals.ts';
import { showError } from './messages.ts';
import { afterDrawing, recording, redraw, revisions } from './recording.ts';

const checker = signal<Checker | undefined>(undefined);

/** Loads the rules, which the first paint does not wait for, and keeps a checker on what is shown. */
export async function startChecking(): Promise<void> {
  const [{ Checker }, { RULES }] = await Promise.all([
    import('../../src/rules/checker.ts'),
    import('../../src/rules/index.ts'),
  ]);
  const validate = createValidator();
  const onUpdate = () => redraw('findings');
  const schedule = (slice: () => void) =>
    void afterDrawing(slice).catch((error) => showError(`The checker failed: ${error}`));
  effect(() => {
    const current = new Checker(recording.value, { rules: RULES, validate, onUpdate, schedule });
    checker.value = current;
    return () => current.dispose();
  });
}

/** Call this in a component to have it drawn again as findings change. Absent until the rules have loaded. */
export function watchChecker(): Checker | undefined {
  void revisions.findings.value;
  return checker.value;
}

export const undismissed = (findings: Finding[] = []) => findings.filter((finding) => !isDismissed(finding));

export const allFindings = computed(() => watchChecker()?.all() ?? []);
export const openFindings = computed(() => undismissed(allFindings.value));
