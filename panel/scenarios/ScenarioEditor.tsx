import { useState } from 'preact/hooks';
import { scenarioOf, type StepEdit } from '../../src/scenarios/edit.ts';
import type { Scenario } from '../../src/scenarios/scenario.ts';
import { showNames } from '../../src/text/excerpt.ts';
import { Confirmation } from '../runner/Confirmation.tsx';
import { isLive } from '../state/recording.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { formatCount } from '../ui/format.ts';
import { currentRun, isRunning, startRun, type Run } from './current-run.ts';
import { Field } from './Field.tsx';
import { change, exportScenarios, remove, revert, save, type Entry } from './library.ts';
import { StepList } from './StepList.tsx';

function summaryOf({ status, steps, message }: Run): string {
  const number = steps.findIndex((step) => step.status !== 'passed') + 1;
  const place = number > 0 ? ` step ${number} of ${steps.length}` : '';
  if (status === 'passed') return `Passed: ${formatCount(steps.length, 'step')}`;
  if (status === 'running') return place ? `Running${place}…` : 'Starting…';
  return message ?? `${status === 'failed' ? 'Failed' : 'Aborted'}${place && ` at${place}`}`;
}

export function ScenarioEditor({ entry }: { entry: Entry }) {
  const { edit, isSaved } = entry;
  const [problem, setProblem] = useState<string>();
  const [isDeleting, setDeleting] = useState(false);
  const run = currentRun.value?.entryId === entry.id ? currentRun.value : undefined;
  const question = run?.question;

  const withScenario = (use: (entry: Entry, scenario: Scenario) => Promise<void>) => () => {
    try {
      void use(entry, scenarioOf(edit));
      setProblem(undefined);
    } catch (error) {
      setProblem((error as Error).message);
    }
  };
  // Outcomes are shown by place, so they go when the places change.
  const forgetOutcomes = () => {
    if (run) currentRun.value = undefined;
  };
  const changeSteps = (steps: StepEdit[]) => {
    if (edit.steps.some(({ key }, index) => key !== steps[index]?.key)) forgetOutcomes();
    change(entry, { steps });
  };

  return (
    <section class="pane" aria-label="Selected scenario">
      <div class="toolbar scenario-bar">
        {run?.status === 'running' ? (
          <Button onClick={run.abort}>Abort scenario</Button>
        ) : (
          <Button
            look="primary"
            disabled={!isLive.value || isRunning.value || edit.steps.length === 0}
            onClick={withScenario(startRun)}
          >
            Run scenario
          </Button>
        )}
        <span class="ellipsis" role="status" data-scenario-status={run?.status}>
          {run && summaryOf(run)}
        </span>
        <span class="spacer" />
        {!isSaved && entry.base !== undefined && run?.status !== 'running' && (
          <Button look="link" onClick={() => (forgetOutcomes(), revert(entry))}>
            Revert
          </Button>
        )}
        <Button disabled={isSaved} onClick={withScenario(save)}>
          {isSaved ? 'Saved' : 'Save'}
        </Button>
        <IconButton icon="download" label="Export this scenario" onClick={() => exportScenarios([entry])} />
        <IconButton
          icon="trash"
          label="Delete this scenario"
          disabled={run?.status === 'running'}
          onClick={() => setDeleting(true)}
        />
      </div>
      {question && (
        <Confirmation onConfirm={() => question.answer(true)} onCancel={() => question.answer(false)}>
          This scenario really runs {showNames(question.names)}, which may pay, send, book or destroy.
        </Confirmation>
      )}
      {problem && (
        <p class="notice tone-error" role="alert">
          {problem}
        </p>
      )}
      {isDeleting && (
        <div class="notice tone-warning inline" role="alert">
          Delete this scenario for good?
          <Button onClick={() => remove(entry)}>Delete</Button>
          <Button onClick={() => setDeleting(false)}>Keep</Button>
        </div>
      )}
      <div class="scroll stack padded">
        <div class="scenario-facts">
          Name
          <Field label="Scenario name" value={edit.name} onChange={(name) => change(entry, { name })} />
          Starts on
          <Field
            label="Start page"
            placeholder="the page as it is"
            value={edit.url}
            onChange={(url) => change(entry, { url })}
          />
        </div>
        <StepList
          steps={edit.steps}
          outcomes={run?.steps ?? []}
          isRunning={run?.status === 'running'}
          onChange={changeSteps}
        />
      </div>
    </section>
  );
}
