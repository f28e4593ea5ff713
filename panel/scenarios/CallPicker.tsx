import { useState } from 'preact/hooks';
import { isComplete, type Call } from '../../src/model/call.ts';
import { stepOfCall } from '../../src/scenarios/edit.ts';
import { frames, topFrame, watchCalls } from '../state/recording.ts';
import { Button } from '../ui/Button.tsx';
import { formatCount, formatTime } from '../ui/format.ts';
import { shortText } from '../ui/PageText.tsx';
import { create } from './library.ts';

const MOST_CALLS = 200;

const isRepeatable = ({ status, args }: Call) => (status === 'ok' || status === 'error') && isComplete(args);

export function CallPicker({ onClose }: { onClose(): void }) {
  const [chosen, setChosen] = useState<readonly Call[]>([]);
  const latest = watchCalls().slice(-MOST_CALLS).filter(isRepeatable);
  const calls = [...new Set([...chosen, ...latest])].sort((a, b) => a.sequence - b.sequence);

  const make = () => {
    const ordered = calls.filter((call) => chosen.includes(call));
    const frame = ordered[0]?.tool.frame;
    const url = (frame?.isTop ? frame : topFrame.value)?.url ?? '';
    const steps = ordered.map((call) => stepOfCall(call, frames.value));
    const name = shortText([...new Set(steps.map(({ tool }) => tool))].slice(0, 3).join(', '));
    create({ name, url: /^(?:https?|file):/.test(url) ? url : '', steps });
    onClose();
  };
  return (
    <section class="pane" aria-label="Logged calls to choose from">
      <div class="toolbar scenario-bar">
        <Button look="primary" disabled={chosen.length === 0} onClick={make}>
          Make the scenario
        </Button>
        <span class="subtle ellipsis">{formatCount(chosen.length, 'call')} chosen</span>
        <span class="spacer" />
        <Button look="link" onClick={() => setChosen(calls)}>
          Choose all
        </Button>
        <Button onClick={onClose}>Cancel</Button>
      </div>
      <div class="scroll padded">
        {calls.length === 0 && (
          <p class="subtle">No call has ended yet. Run a tool, or let an agent run one.</p>
        )}
        {calls.map((call) => (
          <label key={call.id} class="picked-call">
            <input
              type="checkbox"
              checked={chosen.includes(call)}
              onChange={(event) =>
                setChosen(
                  event.currentTarget.checked ? [...chosen, call] : chosen.filter((other) => other !== call),
                )
              }
            />
            <span class="subtle">{formatTime(call.startedAt)}</span>
            <span class="mono ellipsis">
              <b>{shortText(call.tool.definition.name)}</b> {shortText(call.args.text)}
            </span>
            {call.status === 'error' && <span class="badge tone-error">Error</span>}
          </label>
        ))}
      </div>
    </section>
  );
}
