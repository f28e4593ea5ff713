import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { isSurelyReadOnly } from '../../../src/inference/needs-confirmation.ts';
import { parseJson, type JsonObject } from '../../../src/model/json.ts';
import type { Tool } from '../../../src/model/tool.ts';
import { MOST_CASES, probeCases, type ProbeCase } from '../../../src/probe/cases.ts';
import type { Outcome } from '../../../src/probe/judge.ts';
import type { Trial } from '../../../src/probe/run-case.ts';
import { excerpt, showValue } from '../../../src/text/excerpt.ts';
import { selectEntry } from '../../state/selection.ts';
import { Button } from '../../ui/Button.tsx';
import { formatCount } from '../../ui/format.ts';
import { CodeBlock } from '../../ui/PageText.tsx';
import type { Arguments } from '../arguments.ts';
import { Confirmation } from '../Confirmation.tsx';
import { ProbeRun } from './probe-run.ts';
import './ProbeTab.css';

const LONGEST_SHOWN_WHOLE = 60;

const TONES: Record<Outcome['kind'], string> = {
  crashed: 'error',
  accepted: 'warning',
  'useful error': 'success',
  'vague error': 'warning',
  'browser refused': 'info',
  'no answer': 'warning',
};

/** A tool's last table outlasts a look at another tab. */
const lastRuns = new WeakMap<Arguments, ProbeRun>();

function Sent({ probeCase: { keys, fault, value, args } }: { probeCase: ProbeCase }) {
  return (
    <>
      <code class="field-name">{excerpt(keys.join('.'), 60)}</code> {fault}
      {args.length <= LONGEST_SHOWN_WHOLE ? (
        <code class="subtle probe-arguments">{excerpt(args, LONGEST_SHOWN_WHOLE)}</code>
      ) : (
        <details>
          <summary class="subtle">
            {value === undefined ? 'left out' : <code>{showValue(value)}</code>}
          </summary>
          <CodeBlock code={args} copyLabel="Copy these arguments" />
        </details>
      )}
    </>
  );
}

function Answer({ trial: { kind, detail, call }, isAllowed }: { trial: Trial; isAllowed: boolean }) {
  const isFair = kind === 'accepted' && isAllowed;
  return (
    <>
      <button
        type="button"
        class={`badge tone-${isFair ? 'info' : TONES[kind]}`}
        title="Show the call"
        onClick={() => selectEntry(call)}
      >
        {kind}
      </button>
      <p class="subtle">{isFair ? 'The schema allows it.' : detail}</p>
    </>
  );
}

function tallyOf(trials: readonly Trial[]): string {
  const counts = Object.keys(TONES).map((kind) => [
    kind,
    trials.filter((trial) => trial.kind === kind).length,
  ]);
  return counts.flatMap(([kind, count]) => (count ? `${kind}: ${count}` : [])).join(', ');
}

export function ProbeTab({ tool, root, args }: { tool: Tool; root: JsonObject; args: Arguments }) {
  const text = args.obstacle.value || args.value.value === undefined ? '' : args.text.value;
  const { cases, isCut } = useMemo(() => probeCases(root, parseJson(text)), [root, text]);
  const [started, setStarted] = useState(lastRuns.get(args));
  const [askedFor, setAskedFor] = useState<readonly ProbeCase[]>();
  // Nothing goes on running out of sight.
  useLayoutEffect(() => () => started?.stop(), [started]);

  const isRunning = started?.isRunning.value ?? false;
  const isOfThese =
    started?.cases.length === cases.length &&
    cases.every((one, index) => one.args === started.cases[index]?.args);
  const run = isRunning || isOfThese ? started : undefined;
  const trials = run?.trials.value ?? [];
  const shown = run?.cases ?? cases;
  const start = (isConfirmed: boolean) => {
    const next = new ProbeRun(tool, cases, isConfirmed);
    lastRuns.set(args, next);
    setAskedFor(undefined);
    setStarted(next);
  };
  const onPress = () => (isSurelyReadOnly(tool.definition) ? start(false) : setAskedFor(cases));

  if (shown.length === 0)
    return <p class="subtle">The schema rules nothing out, so there is nothing to probe.</p>;
  return (
    <>
      <p>
        Sends these arguments one by one, to see how the tool takes a model’s mistakes. Each is what the form
        holds, made wrong in one way.{isCut && ` Only ${MOST_CASES} cases are tried.`}
      </p>
      <div class="inline">
        <Button
          look={isRunning ? 'outlined' : 'primary'}
          onClick={isRunning ? () => started?.stop() : onPress}
        >
          {isRunning ? 'Stop probing' : `Send ${formatCount(cases.length, 'call')}`}
        </Button>
        <span role="status">
          {isRunning
            ? `${trials.length} of ${shown.length} done`
            : [run?.interruption.value, tallyOf(trials)].join(' ')}
        </span>
      </div>
      {askedFor === cases && (
        <Confirmation onConfirm={() => start(true)} onCancel={() => setAskedFor(undefined)}>
          This tool is not known to be read-only. Whatever it accepts of {formatCount(cases.length, 'call')}{' '}
          will really happen.
        </Confirmation>
      )}
      <table class="probe-table">
        <thead>
          <tr>
            <th scope="col">Arguments</th>
            <th scope="col">Outcome</th>
          </tr>
        </thead>
        <tbody>
          {shown.map((probeCase, index) => {
            const trial = trials[index];
            return (
              <tr key={index} data-outcome={trial?.kind}>
                <td>
                  <Sent probeCase={probeCase} />
                </td>
                <td>
                  {trial ? (
                    <Answer trial={trial} isAllowed={probeCase.isAllowed} />
                  ) : (
                    <span class="subtle">
                      {isRunning && index === trials.length ? 'running…' : 'not sent'}
                    </span>
                  )}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </>
  );
}
