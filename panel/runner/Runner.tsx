import { useLayoutEffect, useState } from 'preact/hooks';
import { rootOf } from '../../src/form/shape.ts';
import { toolIdentity, type Tool } from '../../src/model/tool.ts';
import type { ValueProblem } from '../../src/schema/verdict.ts';
import { SavedCalls } from '../scenarios/SavedCalls.tsx';
import { Button } from '../ui/Button.tsx';
import { Contained, lazy } from '../ui/Contained.tsx';
import { shortText } from '../ui/PageText.tsx';
import { Tabs } from '../ui/Tabs.tsx';
import { argumentsFor } from './arguments.ts';
import { FormTab } from './form/FormTab.tsx';
import { JsonEditor } from './JsonEditor.tsx';
import { JsonTab } from './JsonTab.tsx';
import { RunBar } from './RunBar.tsx';
import './Runner.css';
import { useRun } from './use-run.ts';
import { useContract, useVerdict } from './validation.ts';

const ProbeTab = lazy(async () => (await import('./probe/ProbeTab.tsx')).ProbeTab);

const TABS = [
  { id: 'form', label: 'Form' },
  { id: 'json', label: 'JSON' },
  { id: 'probe', label: 'Probe' },
] as const;
const NO_PROBLEMS: readonly ValueProblem[] = [];

function ToolRunner({ tool }: { tool: Tool }) {
  const [tab, setTab] = useState<(typeof TABS)[number]['id']>('form');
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
    if (!event.repeat && tab !== 'probe') run.run();
  };

  return (
    <div class="runner" onKeyDown={onKeyDown}>
      <div class="toolbar" onPointerEnter={JsonEditor.preload} onFocusIn={JsonEditor.preload}>
        <Tabs label="Ways to give arguments" tabs={TABS} selected={tab} onSelect={(id) => setTab(id)} />
        <span class="spacer" />
        <Button look="link" title="Go back to the schema's starting values" onClick={() => args.reset()}>
          Reset
        </Button>
      </div>
      <div class="stack padded" role="tabpanel" aria-label="Arguments">
        <Contained name="arguments" resetOn={tab}>
          {tab === 'form' && (
            <FormTab root={root} args={args} problems={problems} showJson={() => setTab('json')} />
          )}
          {tab === 'json' && <JsonTab args={args} problems={problems} />}
          {tab === 'probe' && <ProbeTab tool={tool} root={root} args={args} />}
        </Contained>
        {verdict?.kind === 'unusable' && tab !== 'probe' && (
          <p class="notice tone-warning">Arguments are sent unchecked. {shortText(verdict.reason)}</p>
        )}
      </div>
      {tab !== 'probe' && (
        <>
          <div class="padded">
            <SavedCalls tool={tool} />
          </div>
          <RunBar tool={tool} run={run} obstacle={obstacle} problems={problems} />
        </>
      )}
    </div>
  );
}

export function Runner({ tool }: { tool: Tool }) {
  return <ToolRunner key={toolIdentity(tool)} tool={tool} />;
}
