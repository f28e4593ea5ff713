import { effect, signal } from '@preact/signals';
import { Button, IconButton } from '../ui/Button.tsx';
import { formatCount } from '../ui/format.ts';
import { Icon } from '../ui/Icon.tsx';
import { shortText } from '../ui/PageText.tsx';
import { Split } from '../ui/Split.tsx';
import { splitDirection } from '../ui/viewport.ts';
import { Cell, VirtualList } from '../ui/VirtualList.tsx';
import { CallPicker } from './CallPicker.tsx';
import { currentRun, isRunning } from './current-run.ts';
import { create, entries, exportScenarios, importScenarios, selectedId, type Entry } from './library.ts';
import { ScenarioEditor } from './ScenarioEditor.tsx';
import './ScenariosView.css';
import { openIndex } from './StepList.tsx';

const isPicking = signal(false);

effect(() => {
  void selectedId.value;
  isPicking.value = false;
  openIndex.value = undefined;
});

const createEmpty = () => create({ name: 'New scenario', url: '', steps: [] });

function renderRow({ id, edit, isSaved }: Entry) {
  return (
    <>
      <Cell class="ellipsis spacer">{shortText(edit.name) || '(no name)'}</Cell>
      <Cell class="cell-group subtle">
        {isRunning.value && currentRun.value?.entryId === id && <Icon name="running" label="Running" />}
        {isSaved ? formatCount(edit.steps.length, 'step') : <span class="badge tone-warning">Unsaved</span>}
      </Cell>
    </>
  );
}

function Introduction() {
  return (
    <div class="scroll pane">
      <div class="empty">
        <h2>{entries.value.length > 0 ? 'Select a scenario' : 'No scenarios for this origin yet'}</h2>
        <p>
          A scenario runs tools in order, passes results on to later steps, and checks each outcome. Export it
          to keep it in git and run it from the command line.
        </p>
      </div>
    </div>
  );
}

export function ScenariosView() {
  const all = entries.value;
  const selected = all.find(({ id }) => id === selectedId.value);
  const select = (entry: Entry | undefined) => {
    selectedId.value = entry?.id;
    isPicking.value = false;
  };
  const list = (
    <div class="pane">
      <div class="toolbar scenario-bar scenario-list-bar">
        <IconButton icon="plus" label="New scenario" onClick={createEmpty} />
        <Button look="link" onClick={() => (isPicking.value = true)}>
          From logged calls
        </Button>
        <span class="spacer" />
        <IconButton icon="upload" label="Import scenarios" onClick={importScenarios} />
        <IconButton
          icon="download"
          label="Export all scenarios"
          disabled={all.length === 0}
          onClick={() => exportScenarios(all)}
        />
      </div>
      {all.length > 0 && (
        <VirtualList
          label="Scenarios"
          items={all}
          keyOf={({ id }) => id}
          renderRow={renderRow}
          selected={selected}
          onSelect={select}
        />
      )}
    </div>
  );
  const detail = selected ? <ScenarioEditor key={selected.id} entry={selected} /> : <Introduction />;
  return (
    <Split
      label="scenario list"
      direction={splitDirection()}
      share={28}
      first={list}
      second={isPicking.value ? <CallPicker onClose={() => (isPicking.value = false)} /> : detail}
    />
  );
}
