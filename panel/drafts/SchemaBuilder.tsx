import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import {
  builderTypeOf,
  parametersOf,
  withKey,
  withNewParameter,
  withParameter,
  withRequired,
} from '../../src/drafts/schema-edits.ts';
import { childOf, isJsonObject, listOf, type Json, type JsonObject } from '../../src/model/json.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { formatCount } from '../ui/format.ts';
import { shortText } from '../ui/PageText.tsx';
import { Constraints } from './Constraints.tsx';
import { NameInput } from './NameInput.tsx';
import type { PartProps, SchemaProps } from './schema-props.ts';
import './SchemaBuilder.css';
import { TypeChoice } from './TypeChoice.tsx';

const ROWS_PER_STEP = 25;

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

function Parameter({
  schema,
  onChange,
  onRemove,
  name,
  path,
  value,
}: PartProps & { name: string; value: Json; onRemove(): void }) {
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
        <div class="parameter-end">
          <textarea
            rows={1}
            aria-label={`Description of ${path}`}
            placeholder="Description"
            value={typeof description === 'string' ? description : ''}
            onInput={(event) =>
              part.onChange(withKey(part.schema, 'description', event.currentTarget.value || undefined))
            }
          />
          <IconButton icon="trash" label={`Remove ${path}`} onClick={onRemove} />
        </div>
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
  const [beforeRemoval, setBeforeRemoval] = useState<JsonObject>();
  const change = (next: JsonObject, before?: JsonObject) => {
    setBeforeRemoval(before);
    onChange(next);
  };
  const restore = ({ properties, required }: JsonObject) =>
    change(withKey(withKey(schema, 'properties', properties), 'required', required));
  const add = () => {
    isAdding.current = true;
    setShown(Math.max(shown, parameters.length + 1));
    change(withNewParameter(schema));
  };
  return (
    <div class="schema-builder stack">
      <ul ref={list}>
        {parameters.slice(0, shown).map(([name, value], index) => (
          <Parameter
            key={index}
            schema={schema}
            onChange={change}
            onRemove={() => change(withParameter(schema, name, undefined), schema)}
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
        {beforeRemoval && (
          <Button look="link" onClick={() => restore(beforeRemoval)}>
            Undo the removal
          </Button>
        )}
        {parameters.length > shown && (
          <Button look="link" onClick={() => setShown(shown + ROWS_PER_STEP * 4)}>
            Show more ({formatCount(parameters.length - shown, 'parameter')} left)
          </Button>
        )}
      </div>
    </div>
  );
}
