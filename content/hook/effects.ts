import type { PageEffect } from '../../src/protocol/events.ts';
import { listen, onDetach, patchUntilDetach } from './attachment.ts';
import { textOf } from './describe.ts';
import { apply, attempt, isObject, now, soon } from './natives.ts';
import { emit, flush } from './outbox.ts';
import type { Around } from './patch.ts';
import { currentCallId } from './stack.ts';

const TARGET_CHARACTERS = 2_000;

const report = (kind: PageEffect['kind'], action: string, target: unknown, id = currentCallId()): void => {
  if (id === undefined) return;
  const effect = { kind, action, target: textOf(target).slice(0, TARGET_CHARACTERS), at: now() };
  emit({ type: 'call-effect', id, effect });
  if (kind === 'navigation') flush();
};

/** Reports after the original has succeeded: a write that throws changed nothing. */
const reporting =
  (
    kind: PageEffect['kind'],
    describe: (self: unknown, args: unknown[]) => [action: string, target: unknown],
  ): Around =>
  (original, self, args) => {
    const result = apply(original, self, args);
    attempt(() => report(kind, ...describe(self, args)));
    return result;
  };

const areaNames = new WeakMap<object, string>();
let compareStorage: (() => void) | undefined;

/** `localStorage.key = value` calls no method. So when a call takes hold of a store, it is compared afterwards. */
const aroundStorageArea =
  (name: string): Around =>
  (original, self, args) => {
    const storage = apply(original, self, args) as Storage;
    areaNames.set(storage, name);
    compareStorage?.();
    const id = currentCallId();
    if (id === undefined) return storage;
    const before = new Map(Object.entries(storage));
    const compare = () => {
      if (compareStorage !== compare) return;
      compareStorage = undefined;
      const after = new Map(Object.entries(storage));
      for (const key of new Set([...before.keys(), ...after.keys()])) {
        if (before.get(key) !== after.get(key)) report('storage', `${name} assignment`, key, id);
      }
    };
    compareStorage = compare;
    soon(compare);
    return storage;
  };

let isWatching = false;

/** From the first call until DevTools closes. Requests need no patch: DevTools knows their stacks. */
export const watchEffects = (): void => {
  if (isWatching) return;
  isWatching = true;
  onDetach(() => (isWatching = false));

  for (const name of ['localStorage', 'sessionStorage'])
    patchUntilDetach(window, name, aroundStorageArea(name), 'get');
  for (const method of ['setItem', 'removeItem', 'clear']) {
    const around = reporting('storage', (self, [key = '']) => [
      `${areaNames.get(self as object) ?? 'Storage'}.${method}`,
      key,
    ]);
    patchUntilDetach(Storage.prototype, method, (...call) => (compareStorage?.(), around(...call)));
  }
  for (const method of ['add', 'put', 'delete', 'clear']) {
    const around = reporting('storage', (self) => [`IndexedDB ${method}`, (self as IDBObjectStore).name]);
    patchUntilDetach(IDBObjectStore.prototype, method, around);
  }
  const aroundCookie = reporting('cookie', (_, [cookie]) => {
    // Without "=" it is a value with no name.
    const [name, value] = textOf(cookie).split(';')[0]?.split('=') ?? [];
    return ['document.cookie', value === undefined ? '' : name];
  });
  patchUntilDetach(document, 'cookie', aroundCookie, 'set');
  for (const method of ['set', 'delete']) {
    const around = reporting('cookie', (_, [name]) => [
      `cookieStore.${method}`,
      isObject(name) ? name.name : name,
    ]);
    patchUntilDetach(window.cookieStore, method, around);
  }
  patchUntilDetach(
    window,
    'open',
    reporting('navigation', (_, [url = '']) => ['window.open', url]),
  );
  listen<NavigateEvent>(window.navigation, 'navigate', ({ navigationType, destination }) => {
    report(
      'navigation',
      destination.sameDocument ? `${navigationType} in the page` : navigationType,
      destination.url,
    );
  });
};
