import { computed, signal } from '@preact/signals';
import { bySeverity, type Finding } from '../../src/rules/rule.ts';
import { isDismissed } from '../state/dismissals.ts';
import { allFindings, openFindings } from '../state/findings.ts';
import { tools } from '../state/recording.ts';
import { selectEntry, showTool } from '../state/selection.ts';
import { NoTools } from '../status/NoTools.tsx';
import { Button } from '../ui/Button.tsx';
import { formatNumber } from '../ui/format.ts';
import { Icon } from '../ui/Icon.tsx';
import { FilterInput, Toggle } from '../ui/inputs.tsx';
import { shortText } from '../ui/PageText.tsx';
import { SourceLink } from '../ui/SourceLink.tsx';
import { Split } from '../ui/Split.tsx';
import { splitDirection } from '../ui/viewport.ts';
import { Cell, VirtualList } from '../ui/VirtualList.tsx';
import { FindingCard } from './FindingCards.tsx';
import './FindingsView.css';

const filter = signal('');
const showsDismissed = signal(false);
const chosen = signal<Finding | undefined>(undefined);

const subjectOf = ({ tool, toolName }: Finding) => tool?.definition.name ?? toolName;

/** Findings are made anew as the page changes, so a row is known by what it says. */
const keyOf = (finding: Finding) =>
  `${finding.tool?.key} ${finding.frame?.key} ${finding.formIndex} ${finding.rule} ${finding.message}`;

const shown = computed(() => {
  const wanted = filter.value.trim().toLowerCase();
  const matches = (finding: Finding) =>
    `${subjectOf(finding) ?? ''} ${finding.rule} ${finding.message}`.toLowerCase().includes(wanted);
  const findings = showsDismissed.value ? allFindings.value : openFindings.value;
  return (wanted ? findings.filter(matches) : findings).toSorted(bySeverity);
});

const selected = computed(() => {
  const wanted = chosen.value;
  return (
    wanted &&
    shown.value.find((finding) => finding.message === wanted.message && keyOf(finding) === keyOf(wanted))
  );
});

function select(finding: Finding | undefined): void {
  chosen.value = finding;
  if (finding?.call) selectEntry(finding.call);
}

function renderRow(finding: Finding) {
  return (
    <>
      <Cell class={`cell-group tone-${finding.severity}`}>
        <Icon name={finding.severity} label={finding.severity} />
      </Cell>
      <Cell class="finding-subject mono ellipsis">{shortText(subjectOf(finding) ?? '(page)')}</Cell>
      <Cell class="spacer ellipsis">{shortText(finding.message)}</Cell>
      <Cell class="cell-group">
        {isDismissed(finding) && <span class="badge">dismissed</span>}
        {finding.call && <span class="badge">observed</span>}
      </Cell>
    </>
  );
}

function FindingDetail({ finding }: { finding: Finding }) {
  const { tool } = finding;
  return (
    <div class="scroll stack padded">
      {tool && (
        <p class="inline">
          {tools.value.includes(tool) ? (
            <Button look="link" onClick={() => showTool(tool)}>
              Open the tool {shortText(tool.definition.name)}
            </Button>
          ) : (
            `${shortText(tool.definition.name)} is no longer registered.`
          )}
          <span class="spacer" />
          {tool.source && <SourceLink source={tool.source} />}
        </p>
      )}
      <FindingCard finding={finding} />
    </div>
  );
}

function NoFindings() {
  if (filter.value.trim()) return <p class="empty">No finding matches the filter.</p>;
  if (tools.value.length === 0) return <NoTools />;
  return (
    <div class="empty">
      <h2>No open findings</h2>
      <p>
        Run the tools to have their behaviour checked too. Seeing no fault in a call does not prove that there
        is none.
      </p>
    </div>
  );
}

export function FindingsView() {
  const dismissedCount = allFindings.value.length - openFindings.value.length;
  const list = (
    <>
      <div class="toolbar">
        <FilterInput label="Filter findings" text={filter} />
        <Toggle isOn={showsDismissed}>Show dismissed ({formatNumber(dismissedCount)})</Toggle>
      </div>
      {shown.value.length === 0 ? (
        <div class="scroll stack">
          <NoFindings />
        </div>
      ) : (
        <VirtualList
          label="Findings"
          items={shown.value}
          keyOf={keyOf}
          renderRow={renderRow}
          rowAttributes={({ rule }) => ({ 'data-finding': rule })}
          selected={selected.value}
          onSelect={select}
        />
      )}
    </>
  );
  return (
    <Split
      label="findings list"
      direction={splitDirection()}
      share={55}
      first={list}
      second={selected.value && <FindingDetail finding={selected.value} />}
    />
  );
}
