import { isComplete, type Call } from '../../src/model/call.ts';
import { CopyAsCode } from '../code/CopyAsCode.tsx';
import { CallResult } from '../results/CallResult.tsx';
import { argumentsOf } from '../runner/arguments.ts';
import { SaveCall } from '../scenarios/SavedCalls.tsx';
import { undismissed, watchChecker } from '../state/findings.ts';
import { isLive, successorOf, watchCalls } from '../state/recording.ts';
import { selectEntry, showTool } from '../state/selection.ts';
import { IconButton } from '../ui/Button.tsx';
import { Contained } from '../ui/Contained.tsx';
import { Icon } from '../ui/Icon.tsx';
import { CodeBlock, PageText, shortText } from '../ui/PageText.tsx';
import './CallDetail.css';
import { Duration } from './Duration.tsx';
import { Effects } from './Effects.tsx';
import { CALLER_LOOKS, STATUS_LOOKS } from './labels.ts';

function progressNote({ status, waiting, destination, hasSignal, tool }: Call): string | undefined {
  if (waiting) return 'The form is filled in, and is waiting for you to submit it in the page.';
  if (destination !== undefined && status !== 'aborted') {
    return `${status === 'running' ? 'Navigating' : 'Navigated'} to ${shortText(destination)}`;
  }
  if (status === 'running') return 'Running…';
  if (status !== 'aborted') return undefined;
  if (tool.kind === 'form' || hasSignal === undefined) return 'Aborted.';
  return hasSignal
    ? "Aborted. The tool's signal fired."
    : 'Aborted, but the tool was not told: this runtime gives execute no signal, so its work goes on.';
}

function CallFindings({ call }: { call: Call }) {
  return (
    <>
      {undismissed(watchChecker()?.ofCall(call)).map(({ severity, message }, index) => (
        <p key={index} class={`notice call-finding tone-${severity}`}>
          <Icon name={severity} label={severity} />
          <PageText text={message} />
        </p>
      ))}
    </>
  );
}

function EditAgain({ call }: { call: Call }) {
  const tool = successorOf(call.tool);
  const edit = () => {
    if (!tool) return;
    argumentsOf(tool).value = call.args.text;
    showTool(tool);
  };
  return (
    <IconButton
      icon="edit"
      label="Edit and run again"
      disabled={!tool || !isComplete(call.args)}
      onClick={edit}
    />
  );
}

export function CallDetail({ call }: { call: Call }) {
  watchCalls();
  const status = STATUS_LOOKS[call.status];
  const note = progressNote(call);
  return (
    <section class="pane call-detail" aria-label="Selected call">
      <div class="toolbar">
        <h2 class="mono ellipsis">{shortText(call.tool.definition.name)}</h2>
        <span class={`badge tone-${status.tone}`}>{status.label}</span>
        <span class="subtle ellipsis">
          <Duration startedAt={call.startedAt} endedAt={call.endedAt} /> · {CALLER_LOOKS[call.caller].detail}
        </span>
        <span class="spacer" />
        {isLive.value && <EditAgain call={call} />}
        {isLive.value && <SaveCall call={call} />}
        <CopyAsCode definition={call.tool.definition} call={call} />
        <IconButton icon="close" label="Close the call" onClick={() => selectEntry(undefined)} />
      </div>
      <div class="call-columns">
        <div class="stack padded" data-result>
          {note && <p class={`notice tone-${call.status === 'aborted' ? 'warning' : 'info'}`}>{note}</p>}
          {(call.returned || call.failure) && (
            <Contained name="result">
              <CallResult call={call} />
            </Contained>
          )}
        </div>
        <div class="stack padded">
          <CallFindings call={call} />
          <h3>Arguments</h3>
          <CodeBlock code={call.args.text} copyLabel="Copy the arguments" />
          <h3>What it did</h3>
          <Effects call={call} />
        </div>
      </div>
    </section>
  );
}
