import type { Source } from '../../src/protocol/events.ts';
import { openSource } from '../host/inspected-page.ts';
import { isLive } from '../state/recording.ts';
import { Button } from './Button.tsx';
import { shortText } from './PageText.tsx';

export function SourceLink({ source }: { source: Source }) {
  const file =
    source.url
      .replace(/[?#].*/s, '')
      .split('/')
      .at(-1) || '(index)';
  const label = `${shortText(file.slice(0, 60))}:${source.line}`;
  if (!isLive.value) return <span title={source.url}>{label}</span>;
  return (
    <Button look="link" title={`Open ${source.url} in Sources`} onClick={() => openSource(source)}>
      {label}
    </Button>
  );
}
