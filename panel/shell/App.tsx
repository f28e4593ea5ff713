import { CallsPane } from '../calls/CallsPane.tsx';
import { FindingCounts } from '../findings/FindingCounts.tsx';
import { openFindings } from '../state/findings.ts';
import { currentView } from '../state/selection.ts';
import { Dialect } from '../status/Dialect.tsx';
import { Notices } from '../status/Notices.tsx';
import { ToolsView } from '../tools/ToolsView.tsx';
import { Contained, lazy } from '../ui/Contained.tsx';
import { Split } from '../ui/Split.tsx';
import { Tabs } from '../ui/Tabs.tsx';
import './App.css';
import { FileActions } from '../files/FileActions.tsx';

const VIEWS = {
  tools: ToolsView,
  findings: lazy(async () => (await import('../findings/FindingsView.tsx')).FindingsView),
  scenarios: lazy(async () => (await import('../scenarios/ScenariosView.tsx')).ScenariosView),
  drafts: lazy(async () => (await import('../drafts/DraftsView.tsx')).DraftsView),
};

function FindingsLabel() {
  return (
    <>
      Findings <FindingCounts findings={openFindings.value} />
    </>
  );
}

const TABS = [
  { id: 'tools', label: 'Tools' },
  { id: 'findings', label: <FindingsLabel /> },
  { id: 'scenarios', label: 'Scenarios' },
  { id: 'drafts', label: 'Drafts' },
] as const;

export function App() {
  const view = currentView.value;
  const View = VIEWS[view];
  return (
    <main class="app">
      <h1 class="visually-hidden">WebMCP Inspector</h1>
      <div class="toolbar app-bar">
        <Tabs label="Views" tabs={TABS} selected={view} onSelect={(id) => (currentView.value = id)} />
        <span class="spacer" />
        <Dialect />
        <FileActions />
      </div>
      <Notices />
      <Split
        label="call log"
        direction="column"
        share={64}
        first={
          <Contained name={`${view} view`} resetOn={view}>
            <View />
          </Contained>
        }
        second={
          <Contained name="call log">
            <CallsPane />
          </Contained>
        }
      />
    </main>
  );
}
