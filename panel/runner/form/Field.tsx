import { useComputed } from '@preact/signals';
import { useId, useMemo, useRef, useState } from 'preact/hooks';
import { switchBranch } from '../../../src/form/edits.ts';
import { branchFor, canShow } from '../../../src/form/fit.ts';
import { branchLabels, factsOf } from '../../../src/form/labels.ts';
import { ANY_VALUE, type Shape, type UnionShape } from '../../../src/form/shape.ts';
import { PageText, shortText } from '../../ui/PageText.tsx';
import { ChoiceControl, JsonControl, NumberControl, StringControl, SuggestingControl } from './controls.tsx';
import type { ControlProps, ValueProps } from './field-props.ts';
import { FieldActions } from './FieldActions.tsx';
import { ArrayFields, ObjectFields } from './groups.tsx';

const MOST_OPTIONS = 500;

export interface FieldProps extends ValueProps {
  isUndeclared?: boolean;
  /** For an item of a list. */
  remove?(): void;
}

/** Generated titles only repeat the key: "Party Size" for party_size. */
const lettersOf = (text: string) => shortText(text).replace(/[ _-]/g, '').toLowerCase();

const isLongChoice = (shape: Shape) => shape.kind === 'choice' && shape.choices.length > MOST_OPTIONS;

/** Whether the control that `Control` draws for a shape can show a value. */
function hasControl(shape: Shape, value: ValueProps['value']): boolean {
  if (shape.kind !== 'choice' || !isLongChoice(shape)) return canShow(shape, value);
  const isText = value === undefined || (typeof value === 'string' && !/[\r\n]/.test(value));
  return isText && shape.choices.every((choice) => typeof choice.value === 'string');
}

function Control({ shape, ...props }: ControlProps) {
  switch (shape.kind) {
    case 'string':
      return <StringControl {...props} shape={shape} />;
    case 'number':
      return <NumberControl {...props} shape={shape} />;
    case 'choice':
      return isLongChoice(shape) ? (
        <SuggestingControl {...props} shape={shape} />
      ) : (
        <ChoiceControl {...props} shape={shape} />
      );
    case 'object':
      return <ObjectFields {...props} shape={shape} />;
    case 'array':
      return <ArrayFields {...props} shape={shape} />;
    default:
      return <JsonControl {...props} shape={shape} />;
  }
}

/** The shape whose control is drawn: the field's own, a branch of its union, or JSON. */
function useShownShape({ shape, value }: ValueProps) {
  const memory = useRef<{ branch?: number; isInJson?: boolean }>({}).current;
  const [, redraw] = useState({});
  // A JSON field stays while it has the focus, even once its value would suit another control.
  if (shape.kind === 'union' && !memory.isInJson) memory.branch = branchFor(shape, value, memory.branch);
  const wanted = (shape.kind === 'union' && shape.branches[memory.branch ?? 0]) || shape;
  const fits = (value === null && shape.isNullable && wanted.kind !== 'choice') || hasControl(wanted, value);
  const shown = wanted.kind === 'json' || (fits && !memory.isInJson) ? wanted : ANY_VALUE;
  const remember = (change: typeof memory) => (Object.assign(memory, change), redraw({}));
  return { wanted, shown, branch: memory.branch, remember };
}

function BranchPicker({
  shape,
  label,
  branch,
  onPick,
}: {
  shape: UnionShape;
  label: string;
  branch?: number;
  onPick(index: number): void;
}) {
  const labels = useMemo(() => branchLabels(shape), [shape]);
  return (
    <select
      class="branch-picker"
      aria-label={`Kind of ${label}`}
      onChange={(event) => onPick(event.currentTarget.selectedIndex)}
    >
      {labels.map((text, index) => (
        <option key={index} selected={index === branch}>
          {text}
        </option>
      ))}
    </select>
  );
}

/** Reads a signal, so it is drawn again only when that or its props change: a keystroke costs one field. */
export function Field(props: FieldProps) {
  const { place, shape, pointer, label, value, isOptional, isUndeclared, remove, update } = props;
  const id = useId();
  const { wanted, shown, branch, remember } = useShownShape(props);
  const isGroup = shown.kind === 'object' || shown.kind === 'array';
  const holdsAll = useRef(false);
  holdsAll.current = !isGroup;
  const problem = useComputed(() =>
    place.problems.value
      .filter((one) => one.pointer === pointer || (holdsAll.current && one.pointer.startsWith(`${pointer}/`)))
      .map(({ message }) => shortText(message))
      .join('. '),
  ).value;

  const pick = (union: UnionShape, index: number) => {
    remember({ branch: index });
    const next = union.branches[index];
    if (next && (value !== undefined || !isOptional)) update(switchBranch(place.root, union, next));
  };
  const { title, description = wanted.schema.description } = shape.schema;
  const isRoot = pointer === '';
  const isRequired = !isOptional && !remove && !isRoot;
  const Name = isGroup ? 'span' : 'label';
  const attributes = {
    id,
    name: pointer,
    'aria-describedby': `${id}-about`,
    'aria-invalid': problem !== '',
    'aria-required': isRequired,
  };
  const watchFocus = shown.kind === 'json' && {
    onFocusIn: ({ target }: FocusEvent) => remember({ isInJson: target instanceof HTMLTextAreaElement }),
    onFocusOut: () => remember({ isInJson: false }),
  };

  return (
    <div
      class="field"
      {...(isGroup && { role: 'group', 'aria-labelledby': `${id}-name`, tabIndex: -1 })}
      {...watchFocus}
    >
      <div class="field-head" hidden={isRoot && isGroup}>
        <Name class="field-name" id={`${id}-name`} for={isGroup ? undefined : id}>
          {label}
        </Name>
        {isRequired && (
          <span class="field-required" title="Required" aria-hidden>
            *
          </span>
        )}
        <span class="subtle field-facts">
          {typeof title === 'string' && lettersOf(title) !== lettersOf(label) && `${shortText(title)} · `}
          {isUndeclared ? 'not in the schema' : factsOf(wanted)}
          {shown !== wanted && ' (as JSON)'}
          {isGroup && value === undefined && ' · left out'}
          {isGroup && value === null && ' · null'}
        </span>
        <FieldActions {...props} shown={shown} />
      </div>
      {shape.kind === 'union' && (
        <BranchPicker shape={shape} label={label} branch={branch} onPick={(index) => pick(shape, index)} />
      )}
      {!isGroup && <Control {...props} shape={shown} attributes={attributes} />}
      <div id={`${id}-about`} class="field-about">
        {!isRoot && typeof description === 'string' && <PageText text={description} />}
        {shape.kind === 'json' && shape.isMalformed && (
          <p class="malformed">The schema of this field is not a schema. Give its value as JSON.</p>
        )}
        {problem && <p class="problem">{problem}</p>}
      </div>
      {isGroup && <Control key={branch} {...props} shape={shown} attributes={attributes} />}
    </div>
  );
}
