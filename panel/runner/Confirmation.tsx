import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../ui/Button.tsx';

interface ConfirmationProps {
  children: ComponentChildren;
  onConfirm(): void;
  onCancel(): void;
}

/** Takes the focus while it is shown, and gives it back. */
export function Confirmation({ children, onConfirm, onCancel }: ConfirmationProps) {
  const id = useId();
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const before = document.activeElement;
    const element = box.current;
    element?.querySelector('button')?.focus();
    return () => {
      if (before instanceof HTMLElement && element?.contains(document.activeElement)) before.focus();
    };
  }, []);
  const onKeyDown = (event: KeyboardEvent) => {
    // An Enter that is still held down from "Run" is no answer.
    if (event.repeat) event.preventDefault();
    if (event.key !== 'Escape') return;
    event.preventDefault();
    event.stopPropagation();
    onCancel();
  };
  // Nor is the second half of a double click.
  const onClick = ({ detail }: MouseEvent) => detail < 2 && onConfirm();
  return (
    <div
      ref={box}
      class="notice tone-warning inline"
      role="alertdialog"
      aria-labelledby={id}
      onKeyDown={onKeyDown}
    >
      <p id={id}>{children}</p>
      <span class="inline">
        <Button look="primary" onClick={onClick}>
          Confirm run
        </Button>
        <Button onClick={onCancel}>Cancel</Button>
      </span>
    </div>
  );
}
