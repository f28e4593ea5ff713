import { signal } from '@preact/signals';
import type { Call } from '../../src/model/call.ts';
import { FindingCounts } from '../findings/FindingCounts.tsx';
import { undismissed, watchChecker } from '../state/findings.ts';
import { inspector, isLive, recording, watchCalls } from '../state/recording.ts';
import { isCall, selectedEntry, selectEntry, showsChanges, type LogEntry } from '../state/selection.ts';
import { IconButton } from '../ui/Button.tsx';
import { formatCount, formatNumber, formatTime } from '../ui/format.ts';
import { Icon } from '../ui/Icon.tsx';
import { FilterInput, Toggle } from '../ui/inputs.tsx';
import { shortText } from '../ui/PageText.tsx';
import { Cell, VirtualList } from '../ui/VirtualList.tsx';
import './CallLog.css';
import { Duration } from './Duration.tsx';
import { CALLER_LOOKS, CHANGE_LABELS, STATUS_LOOKS } from './labels.ts';

const nameFilter = signal('');
/** A status or a caller. */
const kindFilter = signal('');

function shownEntries(calls: readonly Call[]): readonly LogEntry[] {
  const name = nameFilter.value.trim().toLowerCase();
  const kind = kindFilter.value;
  const entries: readonly LogEntry[] = showsChanges.value
    ? [...calls, ...recording.value.tools.changes].sort((first, second) => first.sequence - second.sequence)
    : calls;
  if (!name && !kind) return entries;
  const isOfKind = (entry: LogEntry) =>
    !kind || (isCall(entry) && (entry.status === kind || entry.caller === kind));
  return entries.filter(
    (entry) => isOfKind(entry) && entry.tool.definition.name.toLowerCase().includes(name),
  );
}

function CallFindings({ call }: { call: Call }) {
  return <FindingCounts findings={undismissed(watchChecker()?.ofCall(call))} />;
}

function renderRow(entry: LogEntry) {
  const call = isCall(entry) ? entry : undefined;
  const status = call && STATUS_LOOKS[call.status];
  const abort = (event: Event) => {
    event.stopPropagation();
    if (call) inspector.abort(call);
  };
  return (
    <>
      <Cell class="log-tool">
        <span class="mono ellipsis">{shortText(entry.tool.definition.name)}</span>
        {call && <CallFindings call={call} />}
        {call?.status === 'running' && call.caller === 'inspector' && isLive.peek() && (
          <IconButton icon="stop" label="Abort" onClick={abort} />
        )}
      </Cell>
      <Cell class={`log-status cell-group tone-${status?.tone}`}>
        {status && <Icon name={status.icon} />}
        {isCall(entry) ? (entry.waiting ? 'Waiting' : status?.label) : CHANGE_LABELS[entry.change]}
      </Cell>
      <Cell class="log-caller">{call && CALLER_LOOKS[call.caller].label}</Cell>
      <Cell class="log-start">{formatTime(isCall(entry) ? entry.startedAt : entry.at)}</Cell>
      <Cell class="log-duration">
        {call && <Duration startedAt={call.startedAt} endedAt={call.endedAt} />}
      </Cell>
    </>
  );
}

const HEADER = ['Tool', 'Status', 'Caller', 'Start', 'Duration'].map((name) => (
  <div key={name} role="columnheader" class={`log-${name.toLowerCase()}`}>
    {name}
  </div>
));

function LogControls() {
  return (
    <>
      <IconButton
        icon="clear"
        label="Clear log"
        disabled={!isLive.value}
        onClick={() => inspector.recording.clearLog()}
      />
      <FilterInput label="Filter calls" text={nameFilter} />
      <select
        aria-label="Show calls by status or caller"
        value={kindFilter.value}
        onChange={(event) => (kindFilter.value = event.currentTarget.value)}
      >
        <option value="">All</option>
        {Object.entries({ Status: STATUS_LOOKS, Caller: CALLER_LOOKS }).map(([group, looks]) => (
          <optgroup key={group} label={group}>
            {Object.entries(looks).map(([value, { label }]) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
      <label title="Keep calls when the page navigates">
        <input
          type="checkbox"
          defaultChecked={inspector.preserveLog}
          onChange={(event) => (inspector.preserveLog = event.currentTarget.checked)}
        />
        Preserve log
      </label>
      <Toggle isOn={showsChanges} title="Also show registrations, removals and changed definitions">
        Tool changes
      </Toggle>
    </>
  );
}

/** Made once, so that a flood of calls does not draw it again. */
const CONTROLS = <LogControls />;

export function CallLog() {
  const calls = watchCalls();
  const entries = shownEntries(calls);
  const total = calls.length + recording.value.dropped.calls;
  const isFiltered = !showsChanges.value && entries.length < total;
  return (
    <section class="pane call-log" aria-label="Call log" data-call-count={total}>
      <div class="toolbar">
        {CONTROLS}
        <span class="spacer" />
        <span class="subtle">
          {isFiltered && `${formatNumber(entries.length)} of `}
          {formatCount(total, 'call')}
        </span>
      </div>
      {entries.length === 0 ? (
        <p class="empty">
          {total > 0
            ? 'No call matches the filter.'
            : 'Calls by agents, the page and this panel appear here.'}
        </p>
      ) : (
        <VirtualList
          label="Calls"
          items={entries}
          keyOf={(entry) => entry.sequence}
          renderRow={renderRow}
          rowAttributes={(entry) =>
            isCall(entry)
              ? { 'data-call': entry.tool.definition.name, 'data-status': entry.status }
              : { 'data-change': entry.change, class: 'subtle' }
          }
          selected={selectedEntry.value}
          onSelect={selectEntry}
          header={HEADER}
          followsEnd
        />
      )}
    </section>
  );
}
