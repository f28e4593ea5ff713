import { parseJson, type Json } from '../model/json.ts';
import { excerpt, showValue } from '../text/excerpt.ts';
import { isConstant } from './fit.ts';
import { formatSample, numberAt } from './samples.ts';
import type { Choice, ChoiceShape, Shape, UnionShape } from './shape.ts';

const MOST_KEYS_NAMED = 3;

function typeOf({ kind, schema }: Shape): string | undefined {
  if (kind === 'json') return schema.type === 'object' ? 'JSON object' : 'JSON';
  if (kind === 'union') return undefined;
  return typeof schema.type === 'string' ? schema.type : kind === 'choice' ? undefined : kind;
}

function countOf(fewest: number | undefined, most: number | undefined, noun: string): string | undefined {
  const nouns = `${noun}${(most ?? fewest) === 1 ? '' : 's'}`;
  if (most === undefined) return fewest ? `at least ${fewest} ${nouns}` : undefined;
  if (!fewest) return `at most ${most} ${nouns}`;
  return `${fewest === most ? most : `${fewest} to ${most}`} ${nouns}`;
}

/** A field's type and bounds, in a line: "integer, ≥ 1, ≤ 6, default 2". */
export function factsOf(shape: Shape): string {
  const { schema } = shape;
  const at = (keyword: string) => numberAt(schema, keyword);
  const bound = (sign: string, keyword: string) => at(keyword) !== undefined && `${sign} ${at(keyword)}`;
  const sample = formatSample(schema);
  return [
    typeOf(shape),
    typeof schema.format === 'string' && `${excerpt(schema.format, 80)}${sample ? ` like ${sample}` : ''}`,
    bound('≥', 'minimum'),
    bound('>', 'exclusiveMinimum'),
    bound('≤', 'maximum'),
    bound('<', 'exclusiveMaximum'),
    bound('in steps of', 'multipleOf'),
    countOf(at('minLength'), at('maxLength'), 'character'),
    countOf(at('minItems'), at('maxItems'), 'item'),
    schema.uniqueItems === true && 'no repeats',
    typeof schema.pattern === 'string' && `matches ${excerpt(schema.pattern, 80)}`,
    schema.default !== undefined && `default ${showValue(schema.default)}`,
    schema.deprecated === true && 'deprecated',
  ]
    .filter(Boolean)
    .join(', ');
}

/** A string stands bare, unless it could be taken for another of the choices, or for nothing. */
export function choiceLabels({ choices }: ChoiceShape): string[] {
  const isMixed = choices.some(({ value }) => typeof value !== 'string');
  const isPlain = (value: Json): value is string =>
    typeof value === 'string' &&
    value !== '' &&
    value === value.trim() &&
    !(isMixed && parseJson(value) !== undefined);
  return choices.map(({ value, title }: Choice) => {
    const text = isPlain(value) ? excerpt(value) : showValue(value);
    return title?.trim() && title !== value ? `${excerpt(title.trim())} (${text})` : text;
  });
}

function branchLabel(branch: Shape, others: Shape[]): string {
  if (branch.name) return excerpt(branch.name, 60);
  if (branch.kind === 'choice')
    return excerpt(choiceLabels({ ...branch, choices: branch.choices.slice(0, 10) }).join(' | '), 60);
  if (branch.kind === 'array') return `array of ${typeOf(branch.item(0)) ?? 'values'}`;
  if (branch.kind !== 'object')
    return [typeOf(branch), branch.schema.format]
      .filter((word) => typeof word === 'string')
      .map((word) => excerpt(word, 40))
      .join(', ');
  const properties = [...branch.properties.values()];
  for (const { key, shape } of properties) {
    const inner = shape();
    if (isConstant(inner)) return excerpt(`${key}: ${choiceLabels(inner)[0]}`, 60);
  }
  const own = properties.filter(({ key, isRequired }) =>
    others.some(
      (other) =>
        other.kind === 'object' &&
        other.properties.get(key)?.isRequired !== isRequired &&
        (isRequired || !other.properties.has(key)),
    ),
  );
  const keys = (own.length > 0 ? own : properties)
    .slice(0, MOST_KEYS_NAMED)
    .map(({ key }) => excerpt(key, 30));
  return keys.length > 0 ? `with ${keys.join(', ')}` : 'object';
}

export function branchLabels({ branches }: UnionShape): string[] {
  const labels = branches.map((branch) => branchLabel(branch, branches));
  return new Set(labels).size === labels.length
    ? labels
    : labels.map((label, index) => `${index + 1}. ${label}`);
}
