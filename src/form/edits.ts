import type { JsonObject } from '../model/json.ts';
import { canShow, indexOfChoice, isConstant } from './fit.ts';
import {
  isFormObject,
  printValue,
  propertyOf,
  Unfinished,
  type FormObject,
  type FormValue,
} from './form-value.ts';
import type { ArrayShape, ObjectShape, Shape, UnionShape } from './shape.ts';
import { startingValue } from './starting-value.ts';

/** From a field's value to its next. `undefined` is "left out". */
export type Change = (old: FormValue | undefined) => FormValue | undefined;

const BLANK_ITEM = new Unfinished('', 'An item cannot be blank.');

/** What a field starts with once the user has asked for a value, which rules out a default of null. */
export function freshValue(root: JsonObject, shape: Shape): FormValue {
  const { default: preset, ...schema } = shape.schema;
  return startingValue(root, preset === null ? { ...shape, schema } : shape);
}

function without(object: FormObject, key: string): FormObject {
  return Object.fromEntries(Object.entries(object).filter(([other]) => other !== key));
}

/** Changes one property. An object that was left out comes to be, and an optional one that is cleared again goes. */
export function changeProperty(
  root: JsonObject,
  shape: ObjectShape,
  key: string,
  isOptional: boolean,
  change: Change,
): Change {
  const start = () => {
    const fresh = freshValue(root, shape);
    return isFormObject(fresh) ? fresh : {};
  };
  return (old) => {
    const before = propertyOf(old, key);
    const after = change(before);
    if (after !== undefined && (after !== '' || !before))
      return { ...(isFormObject(old) ? old : start()), [key]: after };
    if (!isFormObject(old)) return old;
    const rest = without(old, key);
    const wasOnlyEdit = () => {
      const fresh = start();
      const isPreset = Object.hasOwn(fresh, key) && !shape.properties.get(key)?.isRequired;
      return (
        Object.keys(rest).length === 0 || (!isPreset && printValue(rest) === printValue(without(fresh, key)))
      );
    };
    if (isOptional && wasOnlyEdit()) return undefined;
    return after === undefined ? rest : { ...old, [key]: after };
  };
}

const itemsOf = (value: FormValue | undefined): FormValue[] => (Array.isArray(value) ? value : []);

export function changeItem(index: number, change: Change): Change {
  return (old) =>
    itemsOf(old).map((item, at) => {
      const changed = at === index ? change(item) : item;
      return changed === undefined ? BLANK_ITEM : changed;
    });
}

export function addItem(root: JsonObject, shape: ArrayShape): Change {
  return (old) => {
    const items = itemsOf(old);
    const item = shape.item(items.length);
    if (item.kind !== 'choice') return [...items, freshValue(root, item)];
    const used = new Set(items.map((value) => indexOfChoice(item, value)));
    const unused = item.choices.find((_, index) => !used.has(index));
    return [...items, unused ? unused.value : freshValue(root, item)];
  };
}

export function removeItem(index: number, isOptional: boolean): Change {
  return (old) => {
    const items = itemsOf(old).toSpliced(index, 1);
    return items.length === 0 && isOptional ? undefined : items;
  };
}

/** Starts another branch of a union, and keeps the properties that it shares or that no branch declares. */
export function switchBranch(root: JsonObject, { branches }: UnionShape, branch: Shape): Change {
  const isDeclared = (key: string) =>
    branches.some((one) => one.kind === 'object' && one.properties.has(key));
  return (old) => {
    const fresh = freshValue(root, branch);
    if (branch.kind !== 'object' || !isFormObject(old) || !isFormObject(fresh)) return fresh;
    const kept = Object.entries(old).filter(([key, value]) => {
      const shape = branch.properties.get(key)?.shape();
      return shape ? !isConstant(shape) && canShow(shape, value) : !isDeclared(key);
    });
    return { ...fresh, ...Object.fromEntries(kept) };
  };
}
