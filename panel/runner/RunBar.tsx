import { inferHints } from '../../src/inference/infer.ts';
import type { Call } from '../../src/model/call.ts';
import { declaredHint, toolIdentity, type Tool, type ToolDefinition } from '../../src/model/tool.ts';
import type { ValueProblem } from '../../src/schema/verdict.ts';
import { inspector, watchCalls } from '../state/recording.ts';
import { isCall, selectedEntry } from '../state/selection.ts';
import { Button } from '../ui/Button.tsx';
import { shortText } from '../ui/PageText.tsx';
import { Confirmation } from './Confirmation.tsx';
import type { Run } from './use-run.ts';

const isOurs = (call: Call) => call.status === 'running' && call.caller === 'inspector';

/** Aborts the selected call if it is a running one of ours, and else the tool's latest. */
function AbortButton({ tool }: { tool: Tool }) {
  watchCalls();
  const entry = selectedEntry.value;
  const call =
    entry && isCall(entry) && isOurs(entry)
      ? entry
      : [...inspector.recording.calls.running].findLast(
          (one) => isOurs(one) && toolIdentity(one.tool) === toolIdentity(tool),
        );
  if (!call) return null;
  return (
    <Button
      title={`Abort the call of ${shortText(call.tool.definition.name)}`}
      onClick={() => inspector.abort(call)}
    >
      Abort
    </Button>
  );
}

function reasonToAsk(definition: ToolDefinition): string {
  if (declaredHint(definition, 'consequentialHint')) return 'This tool is declared consequential.';
  const { because } = inferHints(definition).consequentialHint;
  return `This tool seems to pay, send, book or destroy${because ? `: ${shortText(because)}` : ''}.`;
}

interface RunBarProps {
  tool: Tool;
  run: Run;
  obstacle: string | undefined;
  problems: readonly ValueProblem[];
}

export function RunBar({ tool, run, obstacle, problems }: RunBarProps) {
  const [first, ...others] = problems;
  const complaint =
    obstacle ?? (first && `${first.message}${others.length > 0 ? ` (and ${others.length} more)` : ''}`);
  return (
    <div class="run-bar">
      {run.stage === 'asking' && (
        <Confirmation onConfirm={run.confirm} onCancel={run.cancel}>
          {reasonToAsk(tool.definition)} It will really run on this page.
        </Confirmation>
      )}
      <div class="inline">
        {/* Never disabled, moved or turned into "Run anyway": a verdict may arrive in the middle of a click. */}
        <Button
          look="primary"
          title="Ctrl+Enter or ⌘+Enter"
          aria-disabled={complaint !== undefined}
          onClick={run.run}
        >
          Run
        </Button>
        {first && !obstacle && <Button onClick={run.runAnyway}>Run anyway</Button>}
        <AbortButton tool={tool} />
        {run.stage === 'checking' && <span class="subtle checking">Checking…</span>}
      </div>
      <p class="problem ellipsis" role="status" title={complaint && shortText(complaint)}>
        {complaint && run.stage === 'refused' && <b>Not sent. </b>}
        {complaint && shortText(complaint)}
      </p>
    </div>
  );
}
