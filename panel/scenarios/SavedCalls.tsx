import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isComplete, type Call } from '../../src/model/call.ts';
import type { Tool } from '../../src/model/tool.ts';
import { argumentsOf } from '../runner/arguments.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { shortText } from '../ui/PageText.tsx';
import { savedCalls, type SavedCall } from './saved-calls.ts';
import './SavedCalls.css';

const originOf = (tool: Tool) => tool.frame?.origin ?? '';

function savedFor(tool: Tool): [id: string, saved: SavedCall][] {
  return [...savedCalls.items.value]
    .filter(([, saved]) => saved.origin === originOf(tool) && saved.tool === tool.definition.name)
    .sort(([, a], [, b]) => (a.name < b.name ? -1 : 1));
}

/** A button that asks for a name in its own place. The name stays if the call could not be stored. */
function SaveAs({ label, tool, args }: { label: string; tool: Tool; args(): string }) {
  const [name, setName] = useState<string>();
  const element = useRef<HTMLSpanElement>(null);
  const hasAsked = useRef(false);
  const isAsking = name !== undefined;
  useLayoutEffect(() => {
    hasAsked.current ||= isAsking;
    if (hasAsked.current) element.current?.querySelector<HTMLElement>('input, button')?.focus();
  }, [isAsking]);

  const save = async () => {
    if (!name?.trim()) return;
    const saved = { origin: originOf(tool), tool: tool.definition.name, name: name.trim(), args: args() };
    if (await savedCalls.save(crypto.randomUUID(), saved)) setName(undefined);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.isComposing || (event.key !== 'Enter' && event.key !== 'Escape')) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.key === 'Escape') setName(undefined);
    else if (!event.repeat) void save();
  };
  return (
    <span ref={element} class="save-as">
      {isAsking ? (
        <>
          <input
            type="text"
            aria-label="Name of the saved call"
            placeholder="Name"
            maxLength={200}
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
            onKeyDown={onKeyDown}
          />
          <IconButton icon="check" label="Save under this name" disabled={!name.trim()} onClick={save} />
          <IconButton icon="close" label="Do not save" onClick={() => setName(undefined)} />
        </>
      ) : (
        <Button look="link" onClick={() => setName('')}>
          {label}
        </Button>
      )}
    </span>
  );
}

/** The tool's saved calls on this origin. A click fills in the arguments, and runs nothing. */
export function SavedCalls({ tool }: { tool: Tool }) {
  const [deleted, setDeleted] = useState<[id: string, saved: SavedCall]>();
  const remove = async (id: string, saved: SavedCall) =>
    (await savedCalls.remove(id)) && setDeleted([id, saved]);
  const restore = async () => deleted && (await savedCalls.save(...deleted)) && setDeleted(undefined);
  return (
    <div class="inline saved-calls" role="group" aria-label="Saved calls">
      <SaveAs label="Save arguments" tool={tool} args={() => argumentsOf(tool).value} />
      {savedFor(tool).map(([id, saved]) => (
        <span key={id} class="saved-call">
          <button
            type="button"
            class="ellipsis"
            title={shortText(saved.args)}
            aria-label={`Load ${saved.name}`}
            onClick={() => (argumentsOf(tool).value = saved.args)}
          >
            {saved.name}
          </button>
          <IconButton icon="close" label={`Delete ${saved.name}`} onClick={() => remove(id, saved)} />
        </span>
      ))}
      {deleted?.[1].tool === tool.definition.name && (
        <Button look="link" onClick={restore}>
          Restore {deleted[1].name}
        </Button>
      )}
    </div>
  );
}

export function SaveCall({ call: { tool, args } }: { call: Call }) {
  if (!isComplete(args)) return null;
  const saved = savedFor(tool).find(([, saved]) => saved.args === args.text)?.[1];
  if (!saved) return <SaveAs label="Save call" tool={tool} args={() => args.text} />;
  return <span class="subtle ellipsis">Saved as {saved.name}</span>;
}
