import { showNames, showValue } from '../../text/excerpt.ts';
import { jsLiteral } from '../../text/literal.ts';
import type { ToolRule } from '../rule.ts';
import { descriptionOf, MOST_REPORTS, parametersWhere, toolTaking, type Parameter } from './parameters.ts';

const OR = 'or|oder|ou|o';
const SEPARATOR = String.raw`(?:,? (?:${OR}) |, ?| ?[|/、] ?|或者?|または)`;
const QUOTED = String.raw`["'\x60“‘「][\w .+-]{1,30}["'\x60”’」]`;
const WORD = String.raw`[\w+-]{1,30}`;
const LEAD = String.raw`(?:one of|either|(?:valid|allowed|possible|accepted|supported) (?:values|options)(?: are)?|options|choices|eine[rs]? von|uno de|um de|parmi|可选值?)`;
const END = String.raw`(?=\.(?: |$)|[;)。]| \(|$)`;

const CHOICE_LISTS = [
  `(${QUOTED}(?:${SEPARATOR}${QUOTED})+)`,
  `${LEAD}[:：]? ?(${WORD}(?:${SEPARATOR}${WORD})+)${END}`,
  `[:(] ?(${WORD}(?:, ${WORD})*,? (?:${OR}) ${WORD}|${WORD}(?: ?\\| ?${WORD})+)${END}`,
].map((source) => new RegExp(source, 'i'));
/** A bare list may be the parts of an address. For a parameter that names a kind, it is the kinds. */
const KIND = /(?:status|state|type|kind|priority|size|class|mode|level|category|order|sort|unit)$/i;
const BARE_LIST = new RegExp(`(?:^|[:(] ?)(${WORD}(?:${SEPARATOR}${WORD})+)${END}`);
const MAY_LIST = new RegExp(`[,|/、或]|または| (?:${OR}) `);
/** These make a list a few examples out of many. */
const OPEN_ENDED =
  /\b(?:e\.?g\b|examples?\b|such as|like\b|etc\b|for instance|z\. ?b\.|beispiel|ej\.|ejemplo|ex\.|exempl[eo]|separated|or an?y? )|\.\.\.|…|例|如|等|など/i;

function choicesIn({ name, schema }: Pick<Parameter, 'name' | 'schema'>): string[] | undefined {
  const description = descriptionOf(schema);
  if (!MAY_LIST.test(description) || OPEN_ENDED.test(description)) return undefined;
  const patterns = KIND.test(name) ? [...CHOICE_LISTS, BARE_LIST] : CHOICE_LISTS;
  const list = patterns.map((pattern) => pattern.exec(description)?.[1]).find(Boolean);
  const quoted = list?.match(new RegExp(QUOTED, 'g'))?.map((choice) => choice.slice(1, -1));
  const choices = quoted ?? list?.split(new RegExp(SEPARATOR));
  // "Either ID or name" lists kinds of value.
  return choices?.some((choice) => !quoted && /^(?:id|name|url|slug|email)$/i.test(choice))
    ? undefined
    : choices;
}

export const choicesInProse: ToolRule = {
  id: 'choices-in-prose',
  scope: 'tool',
  severity: 'info',
  summary: 'A string parameter lists its choices in its description and has no `enum`.',
  reason: 'Vendors can hold a model to an `enum`. They cannot hold it to a sentence.',
  check(tool) {
    const listing = parametersWhere(
      tool,
      ({ name, schema }) =>
        schema.type === 'string' &&
        !(schema.enum ?? schema.pattern ?? schema.anyOf ?? schema.oneOf ?? schema.format) &&
        choicesIn({ name, schema }),
    );
    return listing.slice(0, MOST_REPORTS).map(({ name, schema }) => {
      const choices = choicesIn({ name, schema }) ?? [];
      return {
        message: `${showValue(name)} lists ${showNames(choices)} in prose, but takes any string.`,
        ...(tool.kind === 'form'
          ? { fix: 'Make the field a <select> or a group of radio buttons.' }
          : { fix: 'Put the choices in an enum.', code: `enum: ${jsLiteral(choices)}` }),
      };
    });
  },
  examples: {
    fires: [
      {
        note: 'a list after "one of"',
        tools: toolTaking({ bed: { type: 'string', description: 'One of single, double or twin.' } }),
      },
      {
        note: 'quoted choices',
        tools: toolTaking({ order: { type: 'string', description: 'Sort by "price" or "rating".' } }),
      },
      {
        note: 'a list after a colon',
        tools: toolTaking({ size: { type: 'string', description: 'Größe: klein, mittel oder gross' } }),
      },
      {
        note: 'a bare list of kinds',
        tools: toolTaking({ roomType: { type: 'string', description: 'The room (single, twin, suite)' } }),
      },
    ],
    passes: [
      {
        note: 'a list of parts',
        tools: toolTaking({ address: { type: 'string', description: 'Address: street, city, postcode' } }),
      },
      {
        note: 'examples',
        tools: toolTaking({ city: { type: 'string', description: 'A city, such as "Oslo" or "Rome".' } }),
      },
      {
        note: 'an "or" in a sentence',
        tools: toolTaking({ place: { type: 'string', description: 'The city or region.' } }),
      },
      {
        note: 'an enum',
        tools: toolTaking({
          bed: { type: 'string', enum: ['single', 'twin'], description: 'Either single or twin.' },
        }),
      },
    ],
  },
};
