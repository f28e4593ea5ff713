import { useMemo, useState } from 'preact/hooks';
import { payloadOf, type Call } from '../../src/model/call.ts';
import { toolIdentity } from '../../src/model/tool.ts';
import type { Source } from '../../src/results/reader.ts';
import { recording } from '../state/recording.ts';
import { selectEntry } from '../state/selection.ts';
import { Button } from '../ui/Button.tsx';
import { formatCount, formatTime } from '../ui/format.ts';
import { sourceOf, useHasArrived, useReader } from './use-reader.ts';

const argumentsSource = ({ args }: Call) => sourceOf(args, true, false);

function outcomeSource({ returned, returnedType, failure, status }: Call): Source {
  if (returned) return sourceOf(returned, returnedType === 'json', true);
  return sourceOf(payloadOf(failure ? `${failure.name}: ${failure.message}` : `(${status})`), false, false);
}

function Differences({ title, before, after }: { title: string; before: Source; after: Source }) {
  const comparison = useReader(
    before.text.length + after.text.length,
    async (reader) => {
      await reader.open(after);
      return reader.compareWith(before);
    },
    [before.text, after.text],
  );
  if (!comparison) return <p class="subtle">Comparing…</p>;
  const { differences, count } = comparison;
  const extent = before.isCut || after.isCut ? ' in what arrived' : '';
  return (
    <>
      <p>
        {title}: {count === 0 ? 'no difference' : formatCount(count, 'difference')}
        {extent}
        {count > differences.length && `, of which the first ${differences.length} are shown`}
      </p>
      {differences.map(({ path, before, after }, index) => (
        <div key={index} class="result-difference mono">
          {path && <div class="result-key">{path}</div>}
          {before !== undefined && <del class="tone-error">− {before}</del>}
          {after !== undefined && <ins class="tone-success">+ {after}</ins>}
        </div>
      ))}
    </>
  );
}

function Sides({ earlier, call }: { earlier: Call; call: Call }) {
  const hasArrived = useHasArrived(earlier);
  return (
    <div class="stack result-section">
      <p class="subtle">
        Against{' '}
        <Button look="link" onClick={() => selectEntry(earlier)}>
          the call at {formatTime(earlier.startedAt)}
        </Button>
        {earlier.status !== call.status && `, whose status is "${earlier.status}"`}
      </p>
      <Differences title="Arguments" before={argumentsSource(earlier)} after={argumentsSource(call)} />
      {hasArrived && (
        <Differences title="Result" before={outcomeSource(earlier)} after={outcomeSource(call)} />
      )}
    </div>
  );
}

export function Comparison({ call }: { call: Call }) {
  const [isOpen, setOpen] = useState(false);
  const earlier = useMemo(() => {
    const identity = toolIdentity(call.tool);
    const isSameTool = ({ tool }: Call) =>
      tool.definition.name === call.tool.definition.name && toolIdentity(tool) === identity;
    return recording
      .peek()
      .calls.list.findLast((other) => other.sequence < call.sequence && isSameTool(other));
  }, [call]);
  if (!earlier) return null;
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Compare with the previous call</summary>
      {isOpen && <Sides earlier={earlier} call={call} />}
    </details>
  );
}
