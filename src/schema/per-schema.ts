import type { JsonObject } from '../model/json.ts';

/** Computes a fact once for each schema object, which is never mutated, and forgets it with the schema. */
export function perSchema<Fact extends object>(
  compute: (root: JsonObject) => Fact,
): (root: JsonObject) => Fact {
  const known = new WeakMap<JsonObject, Fact>();
  return (root) => {
    let fact = known.get(root);
    if (!fact) known.set(root, (fact = compute(root)));
    return fact;
  };
}
