import type { ComponentChildren } from 'preact';
import { freshValue, type Change } from '../../../src/form/edits.ts';
import type { Shape } from '../../../src/form/shape.ts';
import { Icon } from '../../ui/Icon.tsx';
import type { FieldProps } from './Field.tsx';

/** The button that was pressed is about to go, so the focus moves to its field, or to the one around it. */
function keepFocus(button: Element, isFieldGoing: boolean): void {
  const own = button.closest<HTMLElement>('.field');
  const field = isFieldGoing ? own?.parentElement?.closest<HTMLElement>('.field') : own;
  (field?.querySelector<HTMLElement>(':scope > [name]') ?? field)?.focus({ preventScroll: true });
}

/** The values that typing cannot tell apart: left out, null and empty. */
export function FieldActions({
  place,
  shape,
  shown,
  label,
  value,
  isOptional,
  isUndeclared,
  remove,
  update,
}: FieldProps & { shown: Shape }) {
  const action = (name: string, face: ComponentChildren, act: () => void, isFieldGoing = false) => (
    <button
      key={name}
      type="button"
      class="field-action"
      title={name}
      aria-label={`${name}: ${label}`}
      onClick={({ currentTarget }) => (keepFocus(currentTarget, isFieldGoing), act())}
    >
      {face}
    </button>
  );
  const set = (change: Change) => () => update(change);
  const isBlank = value === undefined || value === null;
  return (
    <>
      {isBlank &&
        shown.kind === 'string' &&
        action(
          'Send an empty string',
          '""',
          set(() => ''),
        )}
      {isBlank &&
        shown.kind === 'array' &&
        action(
          'Send an empty list',
          '[]',
          set(() => []),
        )}
      {isBlank &&
        shown.kind === 'object' &&
        action(
          'Send an object',
          '{}',
          set(() => freshValue(place.root, shown)),
        )}
      {shape.isNullable &&
        value !== null &&
        action(
          'Send null',
          'null',
          set(() => null),
        )}
      {isOptional &&
        value !== undefined &&
        shown.kind !== 'choice' &&
        action(
          'Leave out',
          <Icon name="close" />,
          set(() => undefined),
          isUndeclared,
        )}
      {remove && action('Remove', <Icon name="trash" />, remove, true)}
    </>
  );
}
