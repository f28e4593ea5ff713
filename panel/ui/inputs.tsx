import type { Signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';

export function FilterInput({ label, text }: { label: string; text: Signal<string> }) {
  return (
    <input
      class="filter"
      type="text"
      aria-label={label}
      placeholder="Filter"
      value={text}
      onInput={(event) => (text.value = event.currentTarget.value)}
    />
  );
}

export function Toggle({
  isOn,
  title,
  children,
}: {
  isOn: Signal<boolean>;
  title?: string;
  children: ComponentChildren;
}) {
  return (
    <label title={title}>
      <input
        type="checkbox"
        checked={isOn}
        onChange={(event) => (isOn.value = event.currentTarget.checked)}
      />
      {children}
    </label>
  );
}
