import { useId, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { JSON_LABELS, type Design, type JsonKey } from '../../src/drafts/design.ts';
import type { Draft } from '../../src/drafts/draft.ts';
import { jsonText } from '../../src/drafts/start.ts';
import { isJsonObject } from '../../src/model/json.ts';
import { JsonEditor } from '../runner/JsonEditor.tsx';
import { Tabs } from '../ui/Tabs.tsx';
import { HintChoices } from './HintChoices.tsx';
import { SchemaBuilder } from './SchemaBuilder.tsx';

export interface FormProps {
  draft: Draft;
  design: Design;
  onChange(change: Partial<Draft>): void;
}

const TEXTS = {
  name: ['Name', 'A verb and its object, e.g. search_rooms'],
  title: ['Title', 'For people, e.g. Search rooms'],
  does: ['What it does', 'e.g. Finds free rooms and returns their prices'],
  callWhen: ['Call when', 'e.g. the user needs a place to stay'],
  prerequisites: ['Prerequisites', 'e.g. the user is signed in'],
  limitations: ['Limitations', 'e.g. at most 20 rooms'],
  sideEffects: ['Side effects', 'What it changes, in words'],
} as const;

const EFFECT_KINDS: Record<Draft['effectKind'], string> = {
  unstated: 'Not stated',
  none: 'None: it only reads',
  reversible: 'A change that can be undone',
  irreversible: 'It pays, sends, books or destroys',
};

const SCHEMA_TABS = [
  { id: 'builder', label: 'Builder' },
  { id: 'source', label: 'Source' },
] as const;

function TextField({ field, draft, onChange }: FormProps & { field: keyof typeof TEXTS }) {
  const id = useId();
  const [label, placeholder] = TEXTS[field];
  const onInput = (event: Event) => onChange({ [field]: (event.currentTarget as HTMLInputElement).value });
  const props = { id, placeholder, onInput, value: draft[field] };
  return (
    <>
      <label for={id}>{label}</label>
      {field === 'name' || field === 'title' ? (
        <input {...props} spellcheck={false} autocomplete="off" />
      ) : (
        <textarea {...props} rows={1} />
      )}
    </>
  );
}

function JsonField({ field, draft, design, onChange }: FormProps & { field: JsonKey }) {
  const { problem } = design.fields[field];
  return (
    <>
      <JsonEditor
        label={JSON_LABELS[field]}
        value={draft[field]}
        onChange={(text) => onChange({ [field]: text })}
      />
      {problem && <p class="notice tone-error">{problem}</p>}
    </>
  );
}

function Parameters(props: FormProps) {
  const [tab, setTab] = useState<'builder' | 'source'>('builder');
  const field = props.design.fields.inputSchema;
  // The same element while the schema is the same, so typing elsewhere redraws no parameter.
  const builder = useMemo(() => {
    const { value = { type: 'object' }, problem } = field;
    if (problem || !isJsonObject(value)) {
      return (
        <p class="notice tone-error">{problem ?? 'The schema is not an object.'} Correct it under Source.</p>
      );
    }
    return (
      <SchemaBuilder
        schema={value}
        onChange={(schema) => props.onChange({ inputSchema: jsonText(schema) })}
      />
    );
  }, [field]);
  return (
    <>
      <div class="inline">
        <h2>Parameters</h2>
        <Tabs<typeof tab> label="Schema editors" tabs={SCHEMA_TABS} selected={tab} onSelect={setTab} />
      </div>
      {tab === 'builder' ? builder : <JsonField {...props} field="inputSchema" />}
    </>
  );
}

export function DraftForm(props: FormProps) {
  const { draft, onChange } = props;
  const kindId = useId();
  const fields = useRef<HTMLDivElement>(null);
  const [showsOutput, setShowsOutput] = useState(draft.outputSchema !== '');
  useLayoutEffect(() => {
    // Not while the user steps through the drafts with the arrow keys.
    if (!draft.name && !document.activeElement?.matches('select'))
      fields.current?.querySelector('input')?.focus();
  }, []);
  return (
    <div class="draft-form stack padded">
      <div ref={fields} class="draft-fields">
        {(Object.keys(TEXTS) as (keyof typeof TEXTS)[]).map((field) => (
          <TextField key={field} {...props} field={field} />
        ))}
        <label for={kindId}>Kind of effect</label>
        <select
          id={kindId}
          value={draft.effectKind}
          onChange={(event) => onChange({ effectKind: event.currentTarget.value as Draft['effectKind'] })}
        >
          {Object.entries(EFFECT_KINDS).map(([kind, label]) => (
            <option key={kind} value={kind}>
              {label}
            </option>
          ))}
        </select>
      </div>
      <h2>Hints</h2>
      <HintChoices {...props} />
      <Parameters {...props} />
      <h2>Sample result</h2>
      <JsonField {...props} field="sampleResult" />
      <details open={showsOutput} onToggle={(event) => setShowsOutput(event.currentTarget.open)}>
        <summary>Output schema (optional)</summary>
        {showsOutput && <JsonField {...props} field="outputSchema" />}
      </details>
    </div>
  );
}
