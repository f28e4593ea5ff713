import { listOf, type Json, type JsonObject } from '../model/json.ts';
import { plainChecker } from '../schema/plain-check.ts';
import { numberAt, sampleNumber, sampleString } from './samples.ts';
import { shapeOfArguments, type ArrayShape, type ObjectShape, type Shape } from './shape.ts';

/** Required parts that double at each level end here. */
const MOST_VALUES = 20_000;
const MOST_ITEMS = 100;
const DEEPEST = 32;

/** For a list without repeats. */
function distinctItem(shape: Shape, index: number): Json | undefined {
  const { schema } = shape;
  if (shape.kind === 'choice') return shape.choices[index]?.value;
  if (shape.kind === 'number') return sampleNumber(schema) + index * (numberAt(schema, 'multipleOf') ?? 1);
  return shape.kind === 'string' ? sampleString(schema, `${index + 1}`) : undefined;
}

/**
 * The least that a shape asks for: defaults, and a value for each required part. `text` is for strings.
 * A default that breaks its own schema is passed over.
 */
export function startingValue(root: JsonObject, start: Shape, text = ''): Json {
  const brokenKeyword = plainChecker(root);
  const open = new Set<Shape>();
  let values = 0;

  const fits = (shape: Shape, value: Json | undefined) =>
    value !== undefined && ((value === null && shape.isNullable) || !brokenKeyword(shape.schema, value));
  const defaultOf = (shape: Shape) => (fits(shape, shape.schema.default) ? shape.schema.default : undefined);

  function objectOf({ properties }: ObjectShape): Json {
    const entries: [string, Json][] = [];
    for (const { key, isRequired, shape } of properties.values()) {
      if (++values > MOST_VALUES) break;
      const value = isRequired ? valueOf(shape()) : defaultOf(shape());
      if (value !== undefined) entries.push([key, value]);
    }
    return Object.fromEntries(entries);
  }

  function arrayOf({ schema, item }: ArrayShape): Json {
    const items: Json[] = [];
    const fewest = Math.min(numberAt(schema, 'minItems') ?? 0, MOST_ITEMS);
    for (let index = 0; index < fewest && ++values <= MOST_VALUES; index++) {
      const shape = item(index);
      const value = (schema.uniqueItems ? distinctItem(shape, index) : undefined) ?? valueOf(shape);
      if (value !== undefined) items.push(value);
    }
    return items;
  }

  function invent(shape: Shape): Json | undefined {
    switch (shape.kind) {
      case 'string':
        return sampleString(shape.schema, text);
      case 'number':
        return sampleNumber(shape.schema);
      case 'choice':
        return shape.choices.some(({ value }) => value === false) ? false : shape.choices[0]?.value;
      case 'object':
        return objectOf(shape);
      case 'array':
        return arrayOf(shape);
      case 'union':
        return valueOf(
          shape.branches.find(({ kind }) => kind !== 'object' && isRecursing()) ?? shape.branches[0],
        );
      case 'json':
        return shape.schema.type === 'object' ? {} : text;
    }
  }

  /** Deep in a union of unions, a branch that is no object is the way out. */
  const isRecursing = () => [...open].filter(({ kind }) => kind === 'union').length > 1;

  function valueOf(shape: Shape | undefined): Json | undefined {
    if (!shape) return undefined;
    const preset = defaultOf(shape);
    if (preset !== undefined) return preset;
    if (open.has(shape) || open.size > DEEPEST) return shape.isNullable ? null : undefined;
    open.add(shape);
    const invented = invent(shape);
    open.delete(shape);
    // The author's example beats our invention, but not a blank that is sure to pass.
    const isSureBlank = invented === '' && shape.schema.pattern === undefined;
    const isExampleWanted = shape.kind === 'string' ? !isSureBlank : shape.kind === 'number';
    return (
      (isExampleWanted ? listOf(shape.schema.examples).find((one) => fits(shape, one)) : undefined) ??
      invented
    );
  }

  return valueOf(start) ?? null;
}

export function startingArguments(root: JsonObject, text?: string): Json {
  return startingValue(root, shapeOfArguments(root), text);
}
