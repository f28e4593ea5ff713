import { useId, useState } from 'preact/hooks';

interface FieldProps {
  label: string;
  value: string;
  placeholder?: string;
  /** Asked for when the field takes the focus. */
  suggest?(): string[];
  onChange(value: string): void;
}

export function Field({ label, value, placeholder, suggest, onChange }: FieldProps) {
  const id = useId();
  const [suggestions, setSuggestions] = useState<string[]>([]);
  return (
    <>
      <input
        type="text"
        class="scenario-field mono"
        aria-label={label}
        placeholder={placeholder}
        spellcheck={false}
        autocomplete="off"
        list={suggest && id}
        value={value}
        onFocus={() => suggest && setSuggestions(suggest())}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      {suggest && (
        <datalist id={id}>
          {suggestions.map((suggestion) => (
            <option key={suggestion} value={suggestion} />
          ))}
        </datalist>
      )}
    </>
  );
}
