import { useLayoutEffect } from 'preact/hooks';
import { rootOf } from '../../src/form/shape.ts';
import { toolIdentity, type Tool } from '../../src/model/tool.ts';
import type { ValueProblem } from '../../src/schema/verdict.ts';
import { Button } from '../ui/Button.tsx';
import { shortText } from '../ui/PageText.tsx';
import { Tabs } from '../ui/Tabs.tsx';
import { argumentsFor } from './arguments.ts';
import { JsonTab } from './JsonTab.tsx';
import { RunBar } from './RunBar.tsx';
import './Runner.css';
import { useRun } from './use-run.ts';
import { useContract, useVerdict } from './validation.ts';

const TABS = [{ id: 'json', label: 'JSON' }] as const;
const NO_PROBLEMS: readonly ValueProblem[] = [];

function ToolRunner({ tool }: { tool: Tool }) {
  const args = argumentsFor(tool);
  const contract = useContract(tool);
  const root = rootOf(contract.schema);
  useLayoutEffect(() => args.follow(root), [root]);
  const obstacle = args.obstacle.value;
  const verdict = useVerdict(contract, obstacle ? undefined : args.text.value);
  const problems = verdict?.kind === 'invalid' ? verdict.problems : NO_PROBLEMS;
  const run = useRun(tool, contract, args);

  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    if (!event.repeat) run.run();
  };

  return (
    <div class="runner" onKeyDown={onKeyDown}>
      <div class="toolbar">
        <Tabs label="Ways to give arguments" tabs={TABS} selected="json" onSelect={() => {}} />
        <span class="spacer" />
        <Button look="link" title="Go back to the schema's starting values" onClick={() => args.reset()}>
          Reset
        </Button>
      </div>
      <div class="stack padded" role="tabpanel" aria-label="Arguments">
        <JsonTab args={args} problems={problems} />
        {verdict?.kind === 'unusable' && (
          <p class="notice tone-warning">Arguments are sent unchecked. {shortText(verdict.reason)}</p>
        )}
      </div>
      <RunBar tool={tool} run={run} obstacle={obstacle} problems={problems} />
    </div>
  );
}

export function Runner({ tool }: { tool: Tool }) {
  return <ToolRunner key={toolIdentity(tool)} tool={tool} />;
}
