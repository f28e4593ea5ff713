import { childOf, pointerKeys, type Json } from '../model/json.ts';
import type { ValueProblem } from '../schema/verdict.ts';
import { branchFor, canShow } from './fit.ts';
import type { Shape } from './shape.ts';

function isOfAnotherBranch(root: Shape, args: Json, pointer: string, hasDeeper: boolean): boolean {
  let shape: Shape | undefined = root;
  let value: Json | undefined = args;
  let isInUnion = false;
  for (const key of pointerKeys(pointer)) {
    isInUnion ||= shape.kind === 'union';
    const holder: Shape | undefined =
      shape.kind === 'union' ? shape.branches[branchFor(shape, value)] : shape;
    value = childOf(value, key);
    if (holder?.kind === 'array') shape = holder.item(Number(key));
    else if (holder?.kind === 'object') {
      const property = holder.properties.get(key);
      if (value === undefined) return isInUnion && !property?.isRequired;
      if (!property) return isInUnion && holder.schema.additionalProperties === undefined;
      shape = property.shape();
    } else return false;
  }
  // That no branch matches says nothing beside what is wrong inside the value.
  if (hasDeeper && (shape.kind === 'union' || shape.isNullable)) return true;
  return isInUnion && shape.kind === 'choice' && canShow(shape, value);
}

/** A validator says why a value fails every branch of a union. Only the branch that it was meant for matters. */
export function withoutOtherBranches(shape: Shape, args: Json, problems: ValueProblem[]): ValueProblem[] {
  const keep = (among: ValueProblem[], hasDeeper: (pointer: string) => boolean) =>
    among.filter(({ pointer }) => !isOfAnotherBranch(shape, args, pointer, hasDeeper(pointer)));
  const own = keep(problems, () => false);
  const innermost = keep(own, (pointer) => own.some((other) => other.pointer.startsWith(`${pointer}/`)));
  return innermost.length > 0 ? innermost : problems;
}
