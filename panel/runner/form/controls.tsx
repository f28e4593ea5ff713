import type { TargetedClipboardEvent, TargetedEvent } from 'preact';
import { useId, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { indexOfChoice } from '../../../src/form/fit.ts';
import { printValue, readJsonField, readNumberField, type FormValue } from '../../../src/form/form-value.ts';
import { choiceLabels } from '../../../src/form/labels.ts';
import { numberAt, sampleNumber, sampleString } from '../../../src/form/samples.ts';
import type { ChoiceShape, Shape } from '../../../src/form/shape.ts';
import type { ControlProps } from './field-props.ts';

type BoxEvent = TargetedEvent<HTMLInputElement | HTMLTextAreaElement>;

const LONGEST_LINE = 200;
const MOST_SUGGESTIONS = 50;
const PROSE_NAME = /(?:body|comment|content|description|html|markdown|message|notes|prompt|review|text)$/i;

/** Nothing is suggested or remembered by the browser, whose form history would outlast the panel. */
const TEXT_BOX = { autocomplete: 'off', spellcheck: false } as const;

/** What an empty box stands for. */
function placeholderOf(value: FormValue | undefined): string {
  return value === undefined ? 'left out' : value === null ? 'null' : value === '' ? 'empty string' : '';
}

/** A value that the form made up is selected on focus, so that typing replaces it. */
const selectAll = ({ currentTarget }: BoxEvent) => currentTarget.select();

function isProse({ schema }: Shape, label: string, text: string): boolean {
  if (text.includes('\n') || text.length > LONGEST_LINE || schema.contentMediaType !== undefined) return true;
  if (typeof schema.format === 'string')
    return ['textarea', 'multiline', 'markdown', 'html'].includes(schema.format);
  const longest = numberAt(schema, 'maxLength');
  return longest === undefined ? PROSE_NAME.test(label) : longest > LONGEST_LINE;
}

export function StringControl({
  shape,
  label,
  value,
  isOptional,
  update,
  attributes,
  list,
}: ControlProps & { list?: string }) {
  const text = typeof value === 'string' ? value : '';
  const box = useRef({ isLong: false, typed: '', isPasted: false }).current;
  // Typing never swaps the box from under the caret. A text from elsewhere may.
  if (text !== box.typed || text === '') box.isLong ||= !list && isProse(shape, label, text);
  const props = {
    ...attributes,
    ...TEXT_BOX,
    value: text,
    placeholder: placeholderOf(value),
    onFocus: (event: BoxEvent) => text === sampleString(shape.schema, '') && selectAll(event),
    onInput({ currentTarget: { value: typed } }: BoxEvent) {
      box.typed = typed;
      update(() => (typed === '' && isOptional ? undefined : typed));
    },
  };
  // A one-line box would flatten pasted lines, so a long one takes its place.
  const onPaste = (event: TargetedClipboardEvent<HTMLInputElement>) => {
    const pasted = event.clipboardData?.getData('text/plain').replace(/\r\n?/g, '\n') ?? '';
    if (list || !pasted.trimEnd().includes('\n')) return;
    event.preventDefault();
    box.isPasted = true;
    const { selectionStart, selectionEnd } = event.currentTarget;
    update(() => text.slice(0, selectionStart ?? 0) + pasted + text.slice(selectionEnd ?? 0));
  };
  useLayoutEffect(() => {
    if (box.isPasted) document.getElementById(attributes.id)?.focus();
  }, [box.isLong]);
  return box.isLong ? (
    <textarea class="prose" {...props} />
  ) : (
    <input type="text" list={list} onPaste={onPaste} {...props} />
  );
}

/** Shows a value as the user wrote it, for as long as it is that value: "1.0" is on the way to "1.05". */
function useTypedText(
  { value, update }: ControlProps,
  read: (text: string) => FormValue | undefined,
  shown: FormValue | undefined,
) {
  const typed = useRef<{ text: string; value: FormValue | undefined }>(undefined);
  const isAsTyped = typed.current && Object.is(typed.current.value, value);
  if (!isAsTyped) typed.current = { text: shown === undefined ? '' : printValue(shown), value };
  return {
    value: typed.current?.text,
    onInput({ currentTarget: { value: text } }: BoxEvent) {
      const next = read(text);
      typed.current = { text, value: next };
      update(() => next);
    },
  };
}

/** A text box, since a number box hides what it cannot read and rounds what it can. */
export function NumberControl(props: ControlProps) {
  const { shape, value, attributes } = props;
  const text = useTypedText(props, readNumberField, value ?? undefined);
  const onFocus = value === sampleNumber(shape.schema) ? selectAll : undefined;
  return (
    <input
      type="text"
      inputMode="decimal"
      {...attributes}
      {...TEXT_BOX}
      {...text}
      placeholder={placeholderOf(value)}
      onFocus={onFocus}
    />
  );
}

export function JsonControl(props: ControlProps) {
  const text = useTypedText(props, readJsonField, props.value);
  return (
    <textarea
      class="mono"
      rows={1}
      {...props.attributes}
      {...TEXT_BOX}
      {...text}
      placeholder="left out, or JSON"
    />
  );
}

export function ChoiceControl({ shape, value, isOptional, update, attributes }: ControlProps<ChoiceShape>) {
  const labels = useMemo(() => choiceLabels(shape), [shape]);
  const selected = indexOfChoice(shape, value);
  const options = shape.choices.map(({ value: choice }, index) => (
    <option
      key={index}
      value={typeof choice === 'string' ? choice : JSON.stringify(choice)}
      selected={index === selected}
    >
      {labels[index]}
    </option>
  ));
  const canLeaveOut = isOptional || value === undefined;
  // By position: "1" and 1 are different choices with one text.
  const onChange = ({ currentTarget: { selectedIndex } }: TargetedEvent<HTMLSelectElement>) =>
    update(() => shape.choices[selectedIndex - Number(canLeaveOut)]?.value);
  return (
    <select {...attributes} class={value === undefined ? 'subtle' : undefined} onChange={onChange}>
      {canLeaveOut && (
        <option value="" selected={value === undefined}>
          (left out)
        </option>
      )}
      {options}
    </select>
  );
}

/** For more strings than a menu can hold: a text box that suggests those that match. */
export function SuggestingControl(props: ControlProps<ChoiceShape>) {
  const id = useId();
  const wanted = typeof props.value === 'string' ? props.value.toLowerCase() : '';
  const matches = [];
  for (const { value, title } of props.shape.choices) {
    if (matches.length === MOST_SUGGESTIONS) break;
    if (`${value} ${title ?? ''}`.toLowerCase().includes(wanted))
      matches.push(<option value={`${value}`} label={title} />);
  }
  return (
    <>
      <StringControl {...props} list={id} />
      <datalist id={id}>{matches}</datalist>
    </>
  );
}
