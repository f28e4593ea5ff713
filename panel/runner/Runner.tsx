import type { Tool } from '../../src/model/tool.ts';
import { inspector, watchCalls } from '../state/recording.ts';
import { runTool } from '../state/runs.ts';
import { Button } from '../ui/Button.tsx';
import { argumentsOf } from './arguments.ts';

export function Runner({ tool }: { tool: Tool }) {
  const args = argumentsOf(tool);
  const running = watchCalls().findLast((call) => call.tool === tool && call.status === 'running');
  return (
    <div class="stack padded">
      <button role="tab">JSON</button>
      <textarea
        aria-label="Arguments JSON"
        value={args}
        onInput={(event) => (args.value = event.currentTarget.value)}
      />
      <Button onClick={() => runTool(tool, args.value)}>Run</Button>
      {running && <Button onClick={() => inspector.abort(running)}>Abort</Button>}
    </div>
  );
}
