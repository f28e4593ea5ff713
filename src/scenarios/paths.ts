import { childOf, isJsonObject, pointerKeys, type Json } from '../model/json.ts';

const INDEX = /^(?:0|[1-9]\d*)$/;

function follow(value: Json | undefined, keys: string[]): Json | undefined {
  for (const [position, key] of keys.entries()) {
    if (key === '*' && Array.isArray(value)) {
      const rest = keys.slice(position + 1);
      const picked = value.map((item) => follow(item, rest));
      return picked.every((item) => item !== undefined) ? picked : undefined;
    }
    value = childOf(value, key);
  }
  return value;
}

/** The value at a JSON pointer. In a list, `*` stands for every item and `length` for their number. */
export function pick(root: Json | undefined, path: string): Json | undefined {
  return follow(root, pointerKeys(path));
}

function placed(parent: Json | undefined, [key, ...rest]: string[], value: Json): Json {
  if (key === undefined) return value;
  parent ??= key === '0' ? [] : {};
  const child = placed(childOf(parent, key), rest, value);
  if (isJsonObject(parent)) return { ...parent, [key]: child };
  if (!Array.isArray(parent) || !INDEX.test(key) || Number(key) > parent.length) {
    throw new Error(`The arguments have no place for "${key}".`);
  }
  return parent.toSpliced(Number(key), 1, child);
}

/** A copy of `root` with `value` at a JSON pointer. Throws where a scalar or a gap in a list is in the way. */
export function place(root: Json, pointer: string, value: Json): Json {
  return placed(root, pointerKeys(pointer), value);
}
