import { signal, type ReadonlySignal } from '@preact/signals';
import * as v from 'valibot';
import browser from 'webextension-polyfill';
import { showError } from '../state/messages.ts';

export interface Collection<Item> {
  /** By id, kept in step with every other DevTools window. */
  items: ReadonlySignal<ReadonlyMap<string, Item>>;
  /** Resolves to whether it worked. If not, the user has been told why. */
  save(id: string, item: Item): Promise<boolean>;
  remove(id: string): Promise<boolean>;
}

interface Format<Item> {
  /** The prefix of its keys, and what messages call one item: "saved call". */
  name: string;
  version: number;
  schema: v.GenericSchema<unknown, Item>;
}

const EnvelopeSchema = v.object({ version: v.number(), json: v.string() });

/**
 * Things that the user keeps, one storage key each: two windows never overwrite each other's items, and a
 * damaged item costs no other. An item is stored as JSON text, since storage would sort the keys of objects.
 */
export function openCollection<Item>({ name, version, schema }: Format<Item>): Collection<Item> {
  const prefix = `${name}/`;
  const items = signal<ReadonlyMap<string, Item>>(new Map());
  const ItemSchema = v.pipe(v.string(), v.parseJson(), schema);

  const read = (stored: unknown): Item | undefined => {
    const envelope = v.is(EnvelopeSchema, stored) ? stored : undefined;
    const item = v.safeParse(ItemSchema, envelope?.json);
    if (envelope?.version === version && item.success) return item.output;
    const cause = envelope && envelope.version > version ? 'is from a newer release' : 'is damaged';
    showError(
      `A stored ${name} ${cause} and is not shown. It stays in storage, and the others are not affected.`,
    );
    return undefined;
  };

  const merge = (changes: [key: string, stored: unknown][]) => {
    const own = changes.filter(([key]) => key.startsWith(prefix));
    if (own.length === 0) return;
    const merged = new Map(items.peek());
    for (const [key, stored] of own) {
      const item = stored === undefined ? undefined : read(stored);
      if (item === undefined) merged.delete(key.slice(prefix.length));
      else merged.set(key.slice(prefix.length), item);
    }
    items.value = merged;
  };

  const attempt = (action: string, work: Promise<unknown>) =>
    work.then(
      () => true,
      (error: Error) => {
        const cause = /quota/i.test(error.message)
          ? 'The storage is full: delete something that you saved.'
          : error.message;
        showError(`Could not ${action} the ${name}. ${cause}`);
        return false;
      },
    );

  const { local } = browser.storage;
  local.onChanged.addListener((changes) =>
    merge(Object.entries(changes).map(([key, { newValue }]) => [key, newValue])),
  );
  void attempt(
    'read',
    local.get(null).then((all) => merge(Object.entries(all))),
  );

  return {
    items,
    save: (id, item) =>
      attempt('store', local.set({ [prefix + id]: { version, json: JSON.stringify(item) } })),
    remove: (id) => attempt('delete', local.remove(prefix + id)),
  };
}
