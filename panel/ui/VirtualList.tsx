import type { ComponentChildren, HTMLAttributes } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import './VirtualList.css';

const ROW_HEIGHT = 24;
/** A short list is drawn whole, so that DevTools' own search and screen readers see all of it. */
const DRAWN_WHOLE = 60;
const OVERSCAN = 4;

type Attributes = HTMLAttributes<HTMLDivElement> & Record<`data-${string}`, string | number | undefined>;

interface VirtualListProps<Item> {
  label: string;
  items: readonly Item[];
  keyOf(item: Item): string | number;
  /** Its cells, each a `Cell`. */
  renderRow(item: Item): ComponentChildren;
  rowAttributes?(item: Item): Attributes;
  isSelectable?(item: Item): boolean;
  selected: Item | undefined;
  onSelect(item: Item | undefined): void;
  /** Stays at the end as items arrive, unless the user has scrolled away. */
  followsEnd?: boolean;
  /** Header cells. */
  header?: ComponentChildren;
}

export function Cell(attributes: Attributes) {
  return <div role="gridcell" {...attributes} />;
}

/** A list of any length that draws only the rows in view, with one selection moved by mouse or keys. */
export function VirtualList<Item>(props: VirtualListProps<Item>) {
  const { label, items, keyOf, renderRow, rowAttributes, selected, onSelect, followsEnd, header } = props;
  const isSelectable = props.isSelectable ?? (() => true);
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const [height, setHeight] = useState(600);
  const [scroll, setScroll] = useState({ top: 0, isAtEnd: true });
  const pinnedTop = useRef<number>(undefined);

  const visibleHeight = height - (header ? ROW_HEIGHT : 0);
  const lastTop = Math.max(0, items.length * ROW_HEIGHT - visibleHeight);
  const isFollowing = followsEnd && scroll.isAtEnd;
  const top = isFollowing ? lastTop : Math.min(scroll.top, lastTop);
  const isWhole = items.length <= DRAWN_WHOLE;
  const start = isWhole ? 0 : Math.max(0, Math.floor(top / ROW_HEIGHT) - OVERSCAN);
  const drawn = isWhole ? items : items.slice(start, Math.ceil((top + height) / ROW_HEIGHT) + OVERSCAN);

  useLayoutEffect(() => {
    const observer = new ResizeObserver(
      ([entry]) => entry?.contentRect.height && setHeight(entry.contentRect.height),
    );
    if (scroller.current) observer.observe(scroller.current);
    return () => observer.disconnect();
  }, []);

  const scrollTo = (wanted: number) => {
    if (!scroller.current) return;
    scroller.current.scrollTop = wanted;
    pinnedTop.current = scroller.current.scrollTop;
  };

  useLayoutEffect(() => {
    if (isFollowing && lastTop > 0) scrollTo(lastTop);
  }, [isFollowing, lastTop]);

  const selectedKey = selected === undefined ? undefined : keyOf(selected);
  const revealed = useRef<typeof selectedKey>(undefined);
  const heightBefore = useRef(visibleHeight);
  useLayoutEffect(() => {
    const bottomBefore = top + heightBefore.current;
    const hasShrunk = visibleHeight < heightBefore.current;
    heightBefore.current = visibleHeight;
    const isNew = revealed.current !== selectedKey;
    const index = selected !== undefined && (isNew || hasShrunk) ? items.lastIndexOf(selected) : -1;
    const wasInView = index * ROW_HEIGHT >= top && index * ROW_HEIGHT < bottomBefore;
    if (index < 0 || !(isNew || wasInView)) return;
    revealed.current = selectedKey;
    const wanted = Math.min(index * ROW_HEIGHT, Math.max(top, (index + 1) * ROW_HEIGHT - visibleHeight));
    if (wanted === top) return;
    scrollTo(wanted);
    setScroll({ top: wanted, isAtEnd: wanted >= lastTop });
  });

  const onScroll = () => {
    const scrollTop = scroller.current?.scrollTop ?? 0;
    // Our own scrolling is reported a frame late, by when more items may have come.
    if (scrollTop === pinnedTop.current) return;
    pinnedTop.current = undefined;
    setScroll({ top: scrollTop, isAtEnd: scrollTop >= lastTop - ROW_HEIGHT / 2 });
  };

  const onKeyDown = (event: KeyboardEvent) => {
    if (event.target !== event.currentTarget) return;
    const page = Math.max(1, Math.floor(visibleHeight / ROW_HEIGHT));
    const moves = {
      ArrowDown: 1,
      ArrowUp: -1,
      PageDown: page,
      PageUp: -page,
      End: Infinity,
      Home: -Infinity,
    };
    if (!Object.hasOwn(moves, event.key)) return;
    event.preventDefault();
    const choices = items.filter(isSelectable);
    const index =
      (selected === undefined ? -1 : choices.indexOf(selected)) + moves[event.key as keyof typeof moves];
    onSelect(choices[Math.min(choices.length - 1, Math.max(0, index))]);
  };

  const firstRowIndex = header ? 2 : 1;
  return (
    <div
      ref={scroller}
      class="virtual-list scroll"
      role="grid"
      tabIndex={0}
      aria-label={label}
      aria-rowcount={items.length + firstRowIndex - 1}
      aria-activedescendant={
        selected !== undefined && drawn.includes(selected) ? `${id}-selected` : undefined
      }
      onScroll={onScroll}
      onKeyDown={onKeyDown}
    >
      {header && (
        <div role="row" aria-rowindex={1}>
          {header}
        </div>
      )}
      <div
        role="rowgroup"
        style={{ height: `${items.length * ROW_HEIGHT}px`, paddingTop: `${start * ROW_HEIGHT}px` }}
      >
        {drawn.map((item, offset) => (
          <div
            key={keyOf(item)}
            id={item === selected ? `${id}-selected` : undefined}
            role="row"
            aria-rowindex={start + offset + firstRowIndex}
            aria-selected={isSelectable(item) ? item === selected : undefined}
            onClick={() => isSelectable(item) && onSelect(item)}
            {...rowAttributes?.(item)}
          >
            {renderRow(item)}
          </div>
        ))}
      </div>
    </div>
  );
}
