import { signal } from '@preact/signals';
import { newStep, type StepEdit } from '../../src/scenarios/edit.ts';
import type { StepOutcome } from '../../src/scenarios/run.ts';
import { topFrame } from '../state/recording.ts';
import { selectEntry } from '../state/selection.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { shortText } from '../ui/PageText.tsx';
import { savedCalls } from './saved-calls.ts';
import { StepEditor } from './StepEditor.tsx';

const LOOKS: Record<StepOutcome['status'], [label: string, tone: string]> = {
  pending: ['Pending', ''],
  waiting: ['Waiting for the tool', 'tone-info'],
  running: ['Running', 'tone-info'],
  passed: ['Passed', 'tone-success'],
  failed: ['Failed', 'tone-error'],
  aborted: ['Aborted', 'tone-warning'],
  skipped: ['Skipped', ''],
};

/** By place, since saving gives the steps new keys. */
export const openIndex = signal<number | undefined>(undefined);

interface StepListProps {
  steps: StepEdit[];
  outcomes: readonly StepOutcome[];
  isRunning: boolean;
  onChange(steps: StepEdit[]): void;
}

function Outcome({ outcome: { status, call }, number }: { outcome: StepOutcome; number: number }) {
  const [label, tone] = LOOKS[status];
  return (
    <>
      {call && (
        <Button look="link" aria-label={`Show the call of step ${number}`} onClick={() => selectEntry(call)}>
          call
        </Button>
      )}
      <span class={`badge ${tone}`}>{label}</span>
    </>
  );
}

function AddStep({ onAdd }: { onAdd(start: Partial<StepEdit>): void }) {
  const saved = [...savedCalls.items.value].filter(([, { origin }]) => origin === topFrame.value?.origin);
  const addSaved = ({ currentTarget: select }: { currentTarget: HTMLSelectElement }) => {
    const call = savedCalls.items.value.get(select.value);
    select.value = '';
    if (call) onAdd({ tool: call.tool, args: call.args });
  };
  return (
    <div class="inline">
      <Button onClick={() => onAdd({})}>Add a step</Button>
      {saved.length > 0 && (
        <select aria-label="Add a saved call" onChange={addSaved}>
          <option value="">Add a saved call…</option>
          {saved.map(([id, { tool, name }]) => (
            <option key={id} value={id}>
              {shortText(tool)}: {name}
            </option>
          ))}
        </select>
      )}
    </div>
  );
}

function summaryOf({ args, references, expect, checks }: StepEdit): string {
  return shortText(
    [
      args.slice(0, 400).replace(/\s+/g, ' '),
      ...references.map(({ argument, path }) => `${argument} ← ${path || 'result'}`),
      ...(expect === 'fails' ? ['fails'] : []),
      ...checks.map(({ path, equals }) => `${path || 'result'} ${equals ? `= ${equals}` : 'exists'}`),
    ].join(' · '),
  );
}

export function StepList({ steps, outcomes, isRunning, onChange }: StepListProps) {
  const rearrange = (next: StepEdit[], open = steps[openIndex.value ?? -1]) => {
    openIndex.value = open && next.includes(open) ? next.indexOf(open) : undefined;
    onChange(next);
  };
  const add = (start: Partial<StepEdit>) => {
    const step = newStep(start);
    rearrange([...steps, step], step);
  };
  return (
    <>
      <ol class="steps" aria-label="Steps">
        {steps.map((step, index) => {
          const outcome = outcomes[index];
          const isOpen = openIndex.value === index;
          const number = index + 1;
          const others = () => steps.toSpliced(index, 1);
          const moveTo = (at: number) => rearrange(others().toSpliced(at, 0, step));
          return (
            <li key={step.key} data-step-status={outcome?.status}>
              <div class="step-head">
                <button
                  type="button"
                  class="step-title ellipsis"
                  aria-expanded={isOpen}
                  onClick={() => (openIndex.value = isOpen ? undefined : index)}
                >
                  {number}. <b class="mono">{shortText(step.tool) || '(no tool)'}</b>{' '}
                  <span class="mono subtle">{summaryOf(step)}</span>
                </button>
                {outcome && <Outcome outcome={outcome} number={number} />}
                <IconButton
                  icon="up"
                  label={`Move step ${number} up`}
                  disabled={isRunning || index === 0}
                  onClick={() => moveTo(index - 1)}
                />
                <IconButton
                  icon="down"
                  label={`Move step ${number} down`}
                  disabled={isRunning || number === steps.length}
                  onClick={() => moveTo(index + 1)}
                />
                <IconButton
                  icon="trash"
                  label={`Remove step ${number}`}
                  disabled={isRunning}
                  onClick={() => rearrange(others())}
                />
              </div>
              {outcome?.message && <p class="notice tone-error">{outcome.message}</p>}
              {isOpen && (
                <StepEditor
                  step={step}
                  earlier={steps.slice(0, index)}
                  onChange={(part) => onChange(steps.with(index, { ...step, ...part }))}
                />
              )}
            </li>
          );
        })}
      </ol>
      <AddStep onAdd={add} />
    </>
  );
}
