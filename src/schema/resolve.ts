import { isJsonObject, valueAt, type Json, type JsonObject } from '../model/json.ts';
import { perSchema } from './per-schema.ts';
import { subschemasOf } from './walk.ts';

const LONGEST_ADDRESS = 2_000;

const targetsIn = perSchema(() => new Map<string, Json | undefined>());
const chainEndsIn = perSchema(() => new Map<string, Json | undefined>());

/** The subschemas that have an `$id` or an anchor, by the reference that names them. */
const namedIn = perSchema((root) => {
  const named = new Map<string, JsonObject>();
  for (const { schema } of subschemasOf(root)) {
    const { $id, $anchor, $dynamicAnchor } = schema;
    if (typeof $id === 'string') named.set($id.replace(/#$/, ''), schema);
    if (typeof $anchor === 'string') named.set(`#${$anchor}`, schema);
    if (typeof $dynamicAnchor === 'string') named.set(`#${$dynamicAnchor}`, schema);
  }
  return named;
});

function decodeFragment(fragment: string): string {
  try {
    return decodeURIComponent(fragment);
  } catch {
    return fragment;
  }
}

function documentAt(root: JsonObject, address: string): Json | undefined {
  if (address === '') return root;
  const named = namedIn(root);
  const base = typeof root.$id === 'string' && root.$id.length <= LONGEST_ADDRESS ? root.$id : undefined;
  return (
    named.get(address) ?? (URL.canParse(address, base) ? named.get(new URL(address, base).href) : undefined)
  );
}

function findTarget(root: JsonObject, ref: string): Json | undefined {
  const [address = '', fragment = ''] = ref.split('#', 2);
  const document = documentAt(root, address);
  if (document === undefined || fragment === '') return document;
  const place = decodeFragment(fragment);
  return place.startsWith('/') ? valueAt(document, place) : namedIn(root).get(`#${place}`);
}

/** What a reference points at, which may be a reference itself, or `undefined` where `root` has no such place. */
export function targetOfRef(root: JsonObject, ref: string): Json | undefined {
  const targets = targetsIn(root);
  if (!targets.has(ref)) targets.set(ref, findTarget(root, ref));
  return targets.get(ref);
}

/**
 * The schema that a reference leads to, through any further references: never one with a `$ref` of its own.
 * `undefined` where the way leaves `root`, leads nowhere, or is a ring.
 */
export function resolveRef(root: Json | undefined, ref: string): Json | undefined {
  if (!isJsonObject(root)) return undefined;
  const ends = chainEndsIn(root);
  const chain = new Set<string>();
  let next: Json | undefined = ref;
  let end: Json | undefined;
  while (typeof next === 'string' && !ends.has(next) && !chain.has(next)) {
    chain.add(next);
    end = targetOfRef(root, next);
    next = isJsonObject(end) ? end.$ref : undefined;
  }
  if (typeof next === 'string') end = ends.get(next);
  for (const link of chain) ends.set(link, end);
  return end;
}
