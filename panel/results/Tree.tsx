import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import type { Row } from '../../src/results/tree.ts';
import { revealInvisible } from '../../src/text/invisible.ts';
import './Tree.css';

interface TreeProps {
  rows: Row[];
  selected: number | undefined;
  onSelect(id: number | undefined): void;
  onToggle(id: number): void;
}

/** Deeper rows stay at this indentation, so that their text keeps some room. */
const DEEPEST_INDENT = 12;

export function Tree({ rows, selected, onSelect, onToggle }: TreeProps) {
  const id = useId();
  const element = useRef<HTMLDivElement>(null);
  const index = rows.findIndex((row) => row.id === selected);

  useLayoutEffect(() => {
    const row = element.current?.querySelector(':focus-visible > [aria-selected="true"]');
    row?.scrollIntoView({ block: 'nearest' });
  }, [selected]);

  const onKeyDown = (event: KeyboardEvent) => {
    const row = rows[index];
    const moveTo = (wanted: number) => onSelect(rows[Math.min(rows.length - 1, Math.max(0, wanted))]?.id);
    const toggle = () => row && onToggle(row.id);
    const parent = () => rows.findLastIndex(({ level }, at) => at < index && level < (row?.level ?? 0));
    const action = {
      ArrowDown: () => moveTo(index + 1),
      ArrowUp: () => moveTo(index - 1),
      ArrowRight: () => (row?.isOpen === false ? toggle() : moveTo(index + 1)),
      ArrowLeft: () => (row?.isOpen ? toggle() : moveTo(parent() < 0 ? index : parent())),
      Home: () => moveTo(0),
      End: () => moveTo(Infinity),
      Enter: toggle,
      ' ': toggle,
    }[event.key];
    if (!action || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    action();
  };

  const onClick = (row: Row) => {
    // A drag over text ends in a click too.
    if (getSelection()?.type === 'Range') return;
    onSelect(row.id);
    if (row.isOpen !== undefined) onToggle(row.id);
  };

  return (
    <div
      ref={element}
      class="result-tree mono"
      role="tree"
      tabIndex={0}
      aria-label="Result"
      aria-activedescendant={index < 0 ? undefined : `${id}-${selected}`}
      onKeyDown={onKeyDown}
    >
      {rows.map((row) => (
        <div
          key={row.id}
          id={`${id}-${row.id}`}
          role="treeitem"
          aria-level={row.level}
          aria-expanded={row.isOpen}
          aria-selected={row.id === selected}
          style={{ '--level': Math.min(row.level, DEEPEST_INDENT) }}
          onClick={() => onClick(row)}
        >
          {row.label !== undefined && <span class="result-key">{row.label}: </span>}
          <span class={`result-${row.kind}`}>
            {row.isOpen && row.kind === 'container'
              ? row.text.replace(/(?<=[[{]).*(?=.)/s, '…')
              : revealInvisible(row.text)}
          </span>
        </div>
      ))}
    </div>
  );
}
