import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import {
  BUILDER_TYPES,
  builderTypeOf,
  familyOf,
  parametersOf,
  withKey,
  withNewParameter,
  withParameter,
  withRenamed,
  withRequired,
  withType,
  type BuilderType,
} from '../../src/drafts/schema-edits.ts';
import { listOf } from '../../src/form/alternatives.ts';
import { childOf, isJsonObject, type Json, type JsonObject } from '../../src/model/json.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { formatCount } from '../ui/format.ts';
import { shortText } from '../ui/PageText.tsx';
import { Constraints } from './Constraints.tsx';
import './SchemaBuilder.css';

const ROWS_PER_STEP = 25;

export interface SchemaProps {
  schema: JsonObject;
  onChange(schema: JsonObject): void;
}

/** `path` tells apart the controls of different parameters: "address.city". */
type PartProps = SchemaProps & { path: string };

function TypeChoice({ schema, onChange, path }: PartProps) {
  const type = builderTypeOf(schema);
  // The arrow keys pass through every type, which must not cost a parameter its bounds or its children.
  const earlier = useRef(new Map<string, JsonObject>());
  const choose = (next: BuilderType) => {
    earlier.current.set(`${familyOf(type)} ${path}`, schema);
    const restored = earlier.current.get(`${familyOf(next)} ${path}`);
    onChange(withType(restored ? withKey(restored, 'description', schema.description) : schema, next));
  };
  const isUntyped = ['type', '$ref', 'anyOf', 'oneOf', 'allOf', 'enum', 'const', 'properties', 'items'].every(
    (keyword) => schema[keyword] === undefined,
  );
  if (!type && !isUntyped) return <span class="subtle">see Source</span>;
  return (
    <select
      aria-label={`Type of ${path}`}
      value={type ?? ''}
      onChange={(event) => choose(event.currentTarget.value as BuilderType)}
    >
      {!type && <option value="">any</option>}
      {BUILDER_TYPES.map((name) => (
        <option key={name}>{name}</option>
      ))}
    </select>
  );
}

function Details({ schema, onChange, path }: PartProps) {
  const { type, items = {} } = schema;
  const itemProps = isJsonObject(items) && {
    schema: items,
    path: `${path}[]`,
    onChange: (next: JsonObject) => onChange({ ...schema, items: next }),
  };
  return (
    <>
      <Constraints schema={schema} onChange={onChange} path={path} />
      {type === 'object' && <SchemaBuilder schema={schema} onChange={onChange} path={path} />}
      {type === 'array' && itemProps && (
        <>
          <div class="inline">
            Each item is <TypeChoice {...itemProps} />
          </div>
          <Details {...itemProps} />
        </>
      )}
    </>
  );
}

function NameInput({ schema, onChange, name, path }: PartProps & { name: string }) {
  const [typed, setTyped] = useState<string>();
  const isTaken = (text: string) => text !== name && Object.hasOwn(parametersOf(schema), text);
  const rename = (text: string) => {
    setTyped(undefined);
    if (text && !isTaken(text)) onChange(withRenamed(schema, name, text));
  };
  // An object puts a key of digits first, which would move the row from under the caret.
  const onInput = (text: string) =>
    isTaken(text) || /^\d*$/.test(text) || /^\d+$/.test(name) ? setTyped(text) : rename(text);
  const isInvalid = typed !== undefined && isTaken(typed);
  return (
    <>
      <input
        class="mono"
        aria-label={`Name of ${path}`}
        aria-invalid={isInvalid}
        spellcheck={false}
        value={typed ?? name}
        onInput={(event) => onInput(event.currentTarget.value)}
        onBlur={() => typed !== undefined && rename(typed)}
      />
      {isInvalid && (
        <span class="notice tone-error" role="alert">
          Another parameter has this name.
        </span>
      )}
    </>
  );
}

function Parameter({ schema, onChange, name, path, value }: PartProps & { name: string; value: Json }) {
  const [isOpen, setIsOpen] = useState(false);
  const part = {
    path,
    schema: isJsonObject(value) ? value : {},
    onChange: (next: JsonObject) => onChange(withParameter(schema, name, next)),
  };
  const description = childOf(value, 'description');
  return (
    <li class="parameter">
      <div class="parameter-row">
        <button
          type="button"
          class="icon-button expander"
          aria-label={`Details of ${path}`}
          aria-expanded={isOpen}
          disabled={!builderTypeOf(part.schema)}
          onClick={() => setIsOpen(!isOpen)}
        />
        <NameInput schema={schema} onChange={onChange} name={name} path={path} />
        <TypeChoice {...part} />
        <label class="inline">
          <input
            type="checkbox"
            aria-label={`${path} is required`}
            checked={listOf(schema.required).includes(name)}
            onChange={(event) => onChange(withRequired(schema, name, event.currentTarget.checked))}
          />
          required
        </label>
        <IconButton
          icon="minus"
          label={`Remove ${path}`}
          onClick={() => onChange(withParameter(schema, name, undefined))}
        />
        <textarea
          rows={1}
          aria-label={`Description of ${path}`}
          placeholder="Description"
          value={typeof description === 'string' ? description : ''}
          onInput={(event) =>
            part.onChange(withKey(part.schema, 'description', event.currentTarget.value || undefined))
          }
        />
      </div>
      {isOpen && (
        <div class="parameter-details stack">
          <Details {...part} />
        </div>
      )}
    </li>
  );
}

/** Edits the properties of an object schema. What it has no control for stays as it is. */
export function SchemaBuilder({ schema, onChange, path }: SchemaProps & { path?: string }) {
  const [shown, setShown] = useState(ROWS_PER_STEP);
  const list = useRef<HTMLUListElement>(null);
  const isAdding = useRef(false);
  const parameters = Object.entries(parametersOf(schema));
  useLayoutEffect(() => {
    const name = isAdding.current ? list.current?.lastElementChild?.querySelector('input') : undefined;
    isAdding.current = false;
    name?.focus();
    name?.select();
  }, [parameters.length]);
  const add = () => {
    isAdding.current = true;
    setShown(Math.max(shown, parameters.length + 1));
    onChange(withNewParameter(schema));
  };
  return (
    <div class="schema-builder stack">
      <ul ref={list}>
        {parameters.slice(0, shown).map(([name, value], index) => (
          <Parameter
            key={index}
            schema={schema}
            onChange={onChange}
            name={name}
            value={value}
            path={shortText(path ? `${path}.${name}` : name)}
          />
        ))}
      </ul>
      <div class="inline">
        <Button aria-label={path && `Add a parameter to ${path}`} onClick={add}>
          Add a parameter
        </Button>
        {parameters.length > shown && (
          <Button look="link" onClick={() => setShown(shown + ROWS_PER_STEP * 4)}>
            Show more ({formatCount(parameters.length - shown, 'parameter')} left)
          </Button>
        )}
      </div>
    </div>
  );
}
