import { computed, signal } from '@preact/signals';
import { declaredHint, HINTS, type Frame, type Tool } from '../../src/model/tool.ts';
import { FindingCounts } from '../findings/FindingCounts.tsx';
import { undismissed, watchChecker } from '../state/findings.ts';
import { tools, topFrame } from '../state/recording.ts';
import { selectedTool, selectTool } from '../state/selection.ts';
import { formatCount, formatNumber } from '../ui/format.ts';
import { FilterInput } from '../ui/inputs.tsx';
import { shortText } from '../ui/PageText.tsx';
import { Cell, VirtualList } from '../ui/VirtualList.tsx';
import { exposureOf, HINT_LOOKS } from './labels.ts';
import './ToolList.css';

type Row = Tool | Frame;
const isTool = (row: Row): row is Tool => 'definition' in row;

const filter = signal('');

const shownTools = computed(() => {
  const words = filter.value.toLowerCase().split(/\s+/).filter(Boolean);
  if (words.length === 0) return tools.value;
  return tools.value.filter(({ definition: { name, title = '', description } }) => {
    const text = `${name} ${title} ${description}`.toLowerCase();
    return words.every((word) => text.includes(word));
  });
});

/** Frames get headings only where there is more than the top one. */
const rows = computed((): readonly Row[] => {
  if (tools.value.every(({ frame }) => frame?.isTop)) return shownTools.value;
  return [...Map.groupBy(shownTools.value, ({ frame }) => frame)]
    .sort(([first], [second]) => Number(second?.isTop) - Number(first?.isTop))
    .flatMap(([frame, ofFrame]) => (frame ? [frame, ...ofFrame] : ofFrame));
});

function ToolFindings({ tool }: { tool: Tool }) {
  return <FindingCounts findings={undismissed(watchChecker()?.ofTool(tool))} />;
}

function renderRow(row: Row) {
  if (!isTool(row)) {
    const place = row.url.startsWith(row.origin) ? row.url : `${row.origin} ${row.url}`;
    return (
      <Cell class="ellipsis" title={shortText(place)}>
        <b>{row.isTop ? 'Top' : 'Frame'}</b> {shortText(place)}
      </Cell>
    );
  }
  const exposure = exposureOf(row, topFrame.peek());
  return (
    <>
      <Cell class="tool-name mono ellipsis">{shortText(row.definition.name)}</Cell>
      <Cell class="tool-badges">
        {row.kind !== 'script' && <span class="badge">{row.kind}</span>}
        {exposure && (
          <span class="badge" title={exposure.detail}>
            {exposure.label}
          </span>
        )}
        {HINTS.filter((hint) => declaredHint(row.definition, hint)).map((hint) => (
          <span key={hint} class={`badge tone-${HINT_LOOKS[hint].tone}`} title={`${hint}: true`}>
            {HINT_LOOKS[hint].label}
          </span>
        ))}
      </Cell>
      <Cell class="cell-group">
        <ToolFindings tool={row} />
      </Cell>
    </>
  );
}

export function ToolList() {
  const count = shownTools.value.length;
  const total = tools.value.length;
  return (
    <div class="pane" data-tool-count={count}>
      <div class="toolbar">
        <FilterInput label="Filter tools" text={filter} />
        {total > 0 && (
          <span class="subtle">
            {count < total && `${formatNumber(count)} of `}
            {formatCount(total, 'tool')}
          </span>
        )}
      </div>
      {count === 0 && total > 0 && <p class="empty">No tool matches the filter.</p>}
      {count > 0 && (
        <VirtualList
          label="Tools"
          items={rows.value}
          keyOf={(row) => row.key}
          renderRow={renderRow}
          rowAttributes={(row) =>
            isTool(row) ? { 'data-tool': row.definition.name } : { class: 'frame-row' }
          }
          isSelectable={isTool}
          selected={selectedTool.value}
          onSelect={(row) => selectTool(row as Tool | undefined)}
        />
      )}
    </div>
  );
}
