import { useState } from 'preact/hooks';
import { readJsonField, type JsonField } from '../../src/drafts/json-field.ts';
import { builderTypeOf, withKey, type BuilderType } from '../../src/drafts/schema-edits.ts';
import type { Json } from '../../src/model/json.ts';
import type { PartProps } from './schema-props.ts';

/** How a keyword's value is typed. `show` gives `undefined` for a value that it could not state truly. */
interface Notation {
  show(value: Json): string | undefined;
  read(text: string): JsonField;
}

const text: Notation = {
  show: (value) => (typeof value === 'string' && /^.+$/.test(value) ? value : undefined),
  read: (typed) => ({ value: typed || undefined }),
};
const json: Notation = { show: (value) => JSON.stringify(value), read: readJsonField };
const lines: Notation = {
  show: (value) => (Array.isArray(value) && value.every(text.show) ? value.join('\n') : undefined),
  read(typed) {
    const choices = [...new Set(typed.split('\n').filter(Boolean))];
    return { value: choices.length > 0 ? choices : undefined };
  },
};

type Constraint = [keyword: string, label: string, notation: Notation, placeholder?: string];

const NUMBERS: Constraint[] = [
  ['minimum', 'Minimum', json],
  ['maximum', 'Maximum', json],
  ['default', 'Default', json],
  ['enum', 'Choices', json, 'e.g. [1, 2, 4]'],
];
const CONSTRAINTS: Record<BuilderType, Constraint[]> = {
  string: [
    ['enum', 'Choices', lines, 'One per line'],
    ['default', 'Default', text],
    ['format', 'Format', text, 'e.g. date'],
    ['pattern', 'Pattern', text],
    ['minLength', 'Minimum length', json],
    ['maxLength', 'Maximum length', json],
  ],
  number: NUMBERS,
  integer: NUMBERS,
  boolean: [['default', 'Default', json, 'true or false']],
  array: [
    ['minItems', 'Fewest items', json],
    ['maxItems', 'Most items', json],
  ],
  object: [],
};

function ConstraintInput({ schema, onChange, path, constraint }: PartProps & { constraint: Constraint }) {
  const [keyword, label, notation, placeholder] = constraint;
  // "1." and a new blank line have no form in the schema, yet lie on the way to values that do.
  const [typed, setTyped] = useState<string>();
  const value = schema[keyword];
  const shown = value === undefined ? '' : notation.show(value);
  const isInvalid = typed !== undefined && notation.read(typed).problem !== undefined;
  const onInput = (event: Event) => {
    const input = (event.currentTarget as HTMLInputElement).value;
    const read = notation.read(input);
    setTyped(input);
    if (!read.problem) onChange(withKey(schema, keyword, read.value));
  };
  const props = {
    'aria-label': `${label} of ${path}`,
    'aria-invalid': isInvalid,
    disabled: shown === undefined,
    placeholder: shown === undefined ? 'see Source' : placeholder,
    value: typed ?? shown ?? '',
    onInput,
    onBlur: () => setTyped(undefined),
  };
  return (
    <label>
      <span class="subtle">{label}</span>
      {notation === lines ? <textarea {...props} rows={1} /> : <input {...props} />}
    </label>
  );
}

export function Constraints(props: PartProps) {
  const type = builderTypeOf(props.schema);
  return (
    <div class="constraints">
      {type &&
        CONSTRAINTS[type].map((constraint) => (
          <ConstraintInput key={constraint[0]} {...props} constraint={constraint} />
        ))}
    </div>
  );
}
