import type { Json } from '../model/json.ts';
import { canonicalJson } from '../schema/canonical.ts';
import { isFormObject, Unfinished, type FormValue } from './form-value.ts';
import type { ChoiceShape, ObjectShape, Shape, UnionShape } from './shape.ts';

/** Outweighs any number of keys that a branch declares. */
const WRONG_CONSTANT = -1e6;

export function indexOfChoice({ choices }: ChoiceShape, value: FormValue | undefined): number {
  if (typeof value !== 'object' || value === null)
    return choices.findIndex((choice) => choice.value === value);
  const text = canonicalJson(value as Json);
  return choices.findIndex((choice) => canonicalJson(choice.value) === text);
}

/** Whether a shape's own control can show a value exactly. Where it cannot, a JSON field does. */
export function canShow(shape: Shape, value: FormValue | undefined): boolean {
  if (value === undefined || (value === null && shape.isNullable)) return true;
  switch (shape.kind) {
    case 'string':
      // Text boxes drop carriage returns.
      return typeof value === 'string' && !value.includes('\r');
    case 'number':
      return typeof value === 'number' || value instanceof Unfinished;
    case 'choice':
      return indexOfChoice(shape, value) >= 0;
    case 'object':
      return isFormObject(value);
    case 'array':
      return Array.isArray(value);
    case 'union':
      return shape.branches.some((branch) => canShow(branch, value));
    case 'json':
      return true;
  }
}

export const isConstant = (shape: Shape): shape is ChoiceShape =>
  shape.kind === 'choice' && shape.choices.length === 1;

function fitOf(shape: Shape, value: FormValue | undefined): number {
  if (value === undefined || value === null) return value === null && !canShow(shape, value) ? -Infinity : 0;
  if (!canShow(shape, value)) return -Infinity;
  if (shape.kind === 'array' && Array.isArray(value)) return canShow(shape.item(0), value[0]) ? 0 : -1;
  if (shape.kind !== 'object' || !isFormObject(value)) return 0;
  let fit = 0;
  for (const [key, child] of Object.entries(value)) {
    const inner = shape.properties.get(key)?.shape();
    if (inner) fit += canShow(inner, child) ? 2 : isConstant(inner) ? WRONG_CONSTANT : 1;
  }
  return fit;
}

function hasRequired({ properties }: ObjectShape, value: FormValue | undefined): boolean {
  return (
    isFormObject(value) &&
    [...properties.values()].every(({ key, isRequired }) => !isRequired || Object.hasOwn(value, key))
  );
}

/** The index of the branch that suits a value best. `current` stays unless another is better, so edits do not switch it. */
export function branchFor({ branches }: UnionShape, value: FormValue | undefined, current?: number): number {
  const fits = branches.map((branch) => fitOf(branch, value));
  const best = Math.max(...fits);
  if (current !== undefined && fits[current] === best) return current;
  const rank = (branch: Shape): number => {
    if (branch.kind === 'object') return hasRequired(branch, value) ? 2 : 1;
    return branch.kind === 'json' ? 0 : 1;
  };
  const ranks = branches.map((branch, index) => (fits[index] === best ? rank(branch) : -1));
  return value === undefined ? 0 : ranks.indexOf(Math.max(...ranks));
}
