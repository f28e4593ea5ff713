import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import './Split.css';

interface SplitProps {
  /** What the handle resizes: "tool list". */
  label: string;
  direction: 'row' | 'column';
  /** The first pane's share, in percent, until the user moves the handle. */
  share: number;
  first: ComponentChildren;
  /** Without it the first pane has all the room. */
  second?: ComponentChildren;
}

const SMALLEST = 10;
const KEY_STEPS: Record<string, number> = { ArrowLeft: -3, ArrowUp: -3, ArrowRight: 3, ArrowDown: 3 };

export function Split({ label, direction, share: initialShare, first, second }: SplitProps) {
  const [moved, setMoved] = useState<Partial<Record<SplitProps['direction'], number>>>({});
  const share = moved[direction] ?? initialShare;
  const resize = (wanted: number) =>
    setMoved({ ...moved, [direction]: Math.min(100 - SMALLEST, Math.max(SMALLEST, wanted)) });

  const onPointerMove = ({ currentTarget, pointerId, clientX, clientY }: PointerEvent) => {
    const handle = currentTarget as HTMLElement;
    const box = handle.hasPointerCapture(pointerId) && handle.parentElement?.getBoundingClientRect();
    if (box)
      resize(
        100 * (direction === 'row' ? (clientX - box.left) / box.width : (clientY - box.top) / box.height),
      );
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const step = KEY_STEPS[event.key];
    if (step === undefined) return;
    event.preventDefault();
    resize(share + step);
  };

  // A double click's first half may open a pane under the pointer. Its second must press nothing there.
  const clickedPane = useRef<EventTarget>(null);
  const onClickCapture = (event: MouseEvent) => {
    if (event.detail <= 1) clickedPane.current = event.currentTarget;
    if (clickedPane.current === event.currentTarget) return;
    event.preventDefault();
    event.stopPropagation();
  };

  return (
    <div class={`split ${direction}`}>
      <div class="pane" style={{ flexGrow: second ? share : 1 }} onClickCapture={onClickCapture}>
        {first}
      </div>
      {second && (
        <>
          <div
            class="split-handle"
            role="separator"
            tabIndex={0}
            aria-label={`Resize the ${label}`}
            aria-orientation={direction === 'row' ? 'vertical' : 'horizontal'}
            aria-valuenow={Math.round(share)}
            onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
            onPointerMove={onPointerMove}
            onKeyDown={onKeyDown}
          />
          <div class="pane" style={{ flexGrow: 100 - share }} onClickCapture={onClickCapture}>
            {second}
          </div>
        </>
      )}
    </div>
  );
}
