import { useState } from 'preact/hooks';
import { parametersOf, withRenamed } from '../../src/drafts/schema-edits.ts';
import type { PartProps } from './schema-props.ts';

export function NameInput({ schema, onChange, name, path }: PartProps & { name: string }) {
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
