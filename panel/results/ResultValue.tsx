import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Payload } from '../../src/protocol/events.ts';
import type { View } from '../../src/results/reader.ts';
import { Button, CopyButton } from '../ui/Button.tsx';
import { formatCount, formatNumber } from '../ui/format.ts';
import type { Picture } from './image-reader.ts';
import { Tree } from './Tree.tsx';
import { sourceOf, useReader, type Reader } from './use-reader.ts';

function PictureView({ url, bytes, number }: Picture & { number: number }) {
  const [isBroken, setBroken] = useState(false);
  const name = `Image ${number} (${formatCount(bytes, 'byte')})`;
  if (!url || isBroken)
    return <p class="notice tone-warning">{name} is not in a format that can be shown.</p>;
  return <img class="result-image" src={url} alt={name} title={name} onError={() => setBroken(true)} />;
}

function matchesNote({ shown, count }: NonNullable<View['matches']>): string {
  if (count === 1) return '1 match';
  return `${shown < count ? `First ${shown} of ` : ''}${formatNumber(count)} matches`;
}

function Browser({ reader, first }: { reader: Reader; first: View }) {
  const [view, setView] = useState(first);
  const [query, setQuery] = useState('');
  const [selected, setSelected] = useState<number>();
  const latest = useMemo(() => ({ asked: '', isSearching: false, query: '' }), []);

  // One search at a time: of what is typed meanwhile, only the last matters.
  const search = async () => {
    if (latest.isSearching) return;
    latest.isSearching = true;
    while (latest.asked !== latest.query) {
      setView(await reader.show((latest.asked = latest.query)));
      setSelected(undefined);
    }
    latest.isSearching = false;
  };
  useLayoutEffect(() => {
    latest.query = query;
    void search();
  }, [query]);

  const toggle = async (id: number) => latest.isSearching || setView(await reader.toggle(id));
  return (
    <>
      <div class="result-bar">
        <input
          type="text"
          aria-label="Search the result"
          placeholder="Search"
          spellcheck={false}
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
        <span class="subtle ellipsis" role="status">
          {view.matches && matchesNote(view.matches)}
        </span>
        <span class="spacer" />
        {selected !== undefined && (
          <span class="result-copy subtle">
            Path
            <CopyButton label="Copy the selected path" text={() => reader.pathOf(selected)} />
            Value
            <CopyButton label="Copy the selected value" text={() => reader.textOf(selected)} />
            All
          </span>
        )}
        <CopyButton label="Copy the result" text={() => reader.textOf()} />
      </div>
      {view.rows.length > 0 && (
        <Tree rows={view.rows} selected={selected} onSelect={setSelected} onToggle={toggle} />
      )}
    </>
  );
}

/** A result as a folding tree, with its images. */
export function ResultValue({ returned, isJson }: { returned: Payload; isJson: boolean }) {
  const [unwraps, setUnwraps] = useState(true);
  const opened = useReader(
    returned.text.length,
    async (reader) => {
      const wrappings = await reader.open(sourceOf(returned, isJson, unwraps));
      return { reader, wrappings, first: await reader.show(''), ...(await reader.pictures()) };
    },
    [returned, unwraps],
  );
  const wrapping = unwraps ? opened?.wrappings.join(' › ') : undefined;
  const isOnlyImages = opened && opened.count > 0 && opened.first.rows[0]?.text === '[]';
  return (
    <div class="stack result-value" aria-busy={!opened}>
      {(wrapping || !unwraps) && (
        <p class="subtle">
          {unwraps ? `Unwrapped: ${wrapping}.` : 'As returned.'}{' '}
          <Button look="link" onClick={() => setUnwraps(!unwraps)}>
            {unwraps ? 'Show as returned' : 'Unwrap'}
          </Button>
        </p>
      )}
      {!opened && <p class="subtle">Reading the result…</p>}
      {opened && !isOnlyImages && <Browser reader={opened.reader} first={opened.first} />}
      {opened?.pictures.map((picture, index) => (
        <PictureView key={index} {...picture} number={index + 1} />
      ))}
      {opened && opened.count > opened.pictures.length && (
        <p class="subtle">{formatCount(opened.count - opened.pictures.length, 'more image')} not shown.</p>
      )}
    </div>
  );
}
