import { changedParts, DEFINITION_PARTS } from '../../src/model/definition.ts';
import type { ToolChange } from '../../src/model/tool.ts';
import { formatTime } from '../ui/format.ts';
import { PageText, shortText } from '../ui/PageText.tsx';
import { SourceLink } from '../ui/SourceLink.tsx';
import { CHANGE_LABELS } from './labels.ts';

function Version({ label, tone, value }: { label?: string; tone?: string; value: unknown }) {
  return (
    <pre class={tone ? `notice tone-${tone}` : 'code-block'}>
      {label && <b>{label}: </b>}
      <PageText text={JSON.stringify(value) ?? 'not stated'} />
    </pre>
  );
}

export function ChangeDetail({ change: { change, tool, at } }: { change: ToolChange }) {
  const { definition, source } = tool;
  const previous = change === 'changed' ? tool.previous : undefined;
  const parts = previous
    ? changedParts(previous, definition)
    : DEFINITION_PARTS.filter((part) => definition[part] !== undefined);
  return (
    <section class="scroll stack padded" aria-label="Selected change" tabIndex={0}>
      <p class="inline">
        <code>{shortText(definition.name)}</code>
        {CHANGE_LABELS[change]} at {formatTime(at)}
        {source && <SourceLink source={source} />}
      </p>
      {parts.map((part) => (
        <div key={part} class="stack">
          <b>{part}</b>
          {previous && <Version label="Before" tone="error" value={previous[part]} />}
          <Version {...(previous && { label: 'After', tone: 'success' })} value={definition[part]} />
        </div>
      ))}
    </section>
  );
}
