import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { addItem, changeItem, changeProperty, removeItem, type Change } from '../../../src/form/edits.ts';
import { isFormObject, propertyOf } from '../../../src/form/form-value.ts';
import { ANY_VALUE, type ArrayShape, type ObjectShape, type Shape } from '../../../src/form/shape.ts';
import { pointerTo } from '../../../src/model/json.ts';
import { Button } from '../../ui/Button.tsx';
import { formatCount } from '../../ui/format.ts';
import { shortText } from '../../ui/PageText.tsx';
import type { Place, ValueProps } from './field-props.ts';
import { Field } from './Field.tsx';

/** Of one object or list. */
const PAGE_FIELDS = 250;
/** Of all that opens at once. */
export const FIELD_BUDGET = 1_000;
const DEEPEST_AT_ONCE = 8;

const isPlain = ({ kind }: Shape) => kind !== 'object' && kind !== 'array' && kind !== 'union';

/** Every reference to a definition has a shape of its own, but they all share the shapes of its properties. */
function identityOf(shape: Shape): Shape | undefined {
  const properties = shape.kind === 'object' ? [...shape.properties.values()].slice(0, PAGE_FIELDS) : [];
  return properties.find((property) => !isPlain(property.shape()))?.shape();
}

/**
 * How many of a group's fields are drawn, and the place that they get. A group waits to be asked for when it is
 * recursive and has no value, or when it is too large for its share of the form. Once open, it stays so.
 */
function useOpening({ place, shape, value }: ValueProps, count: number, shapeAt: (index: number) => Shape) {
  const [askedPages, setAskedPages] = useState(0);
  const identity = useMemo(() => identityOf(shape), [shape]);
  const isRecursive = identity !== undefined && value == null && place.above.includes(identity);
  const isAffordable = Math.min(count, PAGE_FIELDS) <= place.budget && place.above.length < DEEPEST_AT_ONCE;
  const opensByItself = useRef(false);
  opensByItself.current ||= isAffordable && !isRecursive;
  const shown = Math.min(count, (askedPages + Number(opensByItself.current)) * PAGE_FIELDS);

  const inner = useMemo((): Place => {
    const groups = Array.from({ length: shown }, (_, index) => shapeAt(index)).filter((one) => !isPlain(one));
    const isAsked = askedPages > 0;
    const budget = Math.floor(((isAsked ? FIELD_BUDGET : place.budget) - shown) / Math.max(1, groups.length));
    return {
      ...place,
      budget,
      above: [...(isAsked ? place.above.slice(-DEEPEST_AT_ONCE / 2) : place.above), identity],
    };
  }, [place, shape, shown]);

  const noun = shape.kind === 'array' ? 'item' : 'field';
  const more = shown < count && (
    <Button look="link" onClick={() => setAskedPages(askedPages + 1)}>
      {shown === 0
        ? `Show ${formatCount(count, noun)}`
        : `Show more (${formatCount(count - shown, noun)} left)`}
    </Button>
  );
  return { shown, inner, more };
}

/** Gives each field the same callbacks from one drawing to the next, so that it can be skipped. */
function useEach<Key, Value>(make: (key: Key) => Value, dependencies: unknown[]): (key: Key) => Value {
  const made = useMemo(() => new Map<Key, Value>(), dependencies);
  return (key) => {
    if (!made.has(key)) made.set(key, make(key));
    return made.get(key) as Value;
  };
}

export function ObjectFields(props: ValueProps<ObjectShape>) {
  const { place, shape, pointer, value, isOptional, update } = props;
  const { properties } = shape;
  const present = isFormObject(value) ? Object.keys(value).filter((key) => !properties.has(key)) : [];
  // An undeclared key keeps its field while the user clears it to type another value.
  const cleared = useRef<string>(undefined);
  const undeclared = useRef<string[]>([]);
  undeclared.current = [
    ...new Set([
      ...undeclared.current.filter((key) => key === cleared.current || propertyOf(value, key) !== undefined),
      ...present,
    ]),
  ].filter((key) => !properties.has(key));
  const keys = [...properties.keys(), ...undeclared.current];
  const shapeOfKey = (key: string) => properties.get(key)?.shape() ?? ANY_VALUE;
  const { shown, inner, more } = useOpening(props, keys.length, (index) => shapeOfKey(keys[index] ?? ''));
  const updateOf = useEach(
    (key: string) => (change: Change) => {
      cleared.current =
        document.activeElement?.getAttribute('name') === pointerTo(pointer, key) ? key : undefined;
      update(changeProperty(place.root, shape, key, isOptional, change));
    },
    [update, shape, isOptional],
  );
  return (
    <div class="fields">
      {keys.slice(0, shown).map((key) => (
        <Field
          key={key}
          place={inner}
          shape={shapeOfKey(key)}
          pointer={pointerTo(pointer, key)}
          label={shortText(key) || '""'}
          value={propertyOf(value, key)}
          isOptional={!properties.get(key)?.isRequired}
          isUndeclared={!properties.has(key)}
          update={updateOf(key)}
        />
      ))}
      {more}
      {keys.length === 0 && (
        <p class="subtle">No parameters are declared. To send some anyway, use the JSON tab.</p>
      )}
    </div>
  );
}

export function ArrayFields(props: ValueProps<ArrayShape>) {
  const { place, shape, pointer, label, value, isOptional, update } = props;
  const items = Array.isArray(value) ? value : [];
  const { shown, inner, more } = useOpening(props, items.length, shape.item);
  const editsOf = useEach(
    (index: number) => ({
      update: (change: Change) => update(changeItem(index, change)),
      remove: () => update(removeItem(index, isOptional)),
    }),
    [update, isOptional],
  );

  const list = useRef<HTMLElement>(undefined);
  useLayoutEffect(() => {
    const added = [...(list.current?.querySelectorAll(':scope > .field') ?? [])].at(-1);
    added?.querySelector<HTMLElement>('[name]')?.focus();
    list.current = undefined;
  }, [items.length]);
  const add = ({ currentTarget }: { currentTarget: HTMLElement }) => {
    list.current = currentTarget.parentElement ?? undefined;
    update(addItem(place.root, shape));
  };

  return (
    <div class="fields">
      {items.slice(0, shown).map((item, index) => (
        <Field
          key={index}
          place={inner}
          shape={shape.item(index)}
          pointer={pointerTo(pointer, index)}
          label={`${label}[${index}]`}
          value={item}
          isOptional={false}
          {...editsOf(index)}
        />
      ))}
      {more ||
        (items.length < shape.mostItems && (
          <Button look="link" aria-label={`Add item to ${label}`} onClick={add}>
            Add item
          </Button>
        ))}
    </div>
  );
}
