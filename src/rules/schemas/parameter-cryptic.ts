import { showNames } from '../../text/excerpt.ts';
import type { ToolRule } from '../rule.ts';
import { descriptionOf, parametersWhere, toolTaking } from './parameters.ts';

/** A letter other than a coordinate, or a name that stands in for one. */
const MEANINGLESS =
  /^(?:[a-w]\d?|(?:arg|param|var|val|str|obj|tmp|foo)_?\d*|(?:input|field|value|data)_?\d+)$/i;
/** Two or three consonants, which a description can make up for. */
const ABBREVIATED = /^(?!cc|bcc|css|pdf|csv|sql|rgb|cvv|cvc|sms|lng|src|gps)[b-df-hj-np-tv-w]{2,3}$/i;

export const parameterCryptic: ToolRule = {
  id: 'parameter-cryptic',
  scope: 'tool',
  severity: 'info',
  summary: 'A parameter’s name is a letter, a placeholder such as `arg1`, or an unexplained abbreviation.',
  reason:
    'A model writes the name each time it calls the tool, and goes by the name more than by the description.',
  *check(tool) {
    const cryptic = parametersWhere(tool, ({ name, schema }) => {
      // A form's field names are what its server expects, so a label has to do.
      const mayBeExplained = tool.kind === 'form' || ABBREVIATED.test(name);
      return (ABBREVIATED.test(name) || MEANINGLESS.test(name)) && !(mayBeExplained && descriptionOf(schema));
    });
    if (cryptic.length === 0) return;
    yield {
      message: `Nothing can be told from the name of ${showNames(cryptic.map(({ name }) => name))}.`,
      fix: 'Name each parameter in whole words, such as "query" for "q".',
    };
  },
  examples: {
    fires: [
      { note: 'one letter', tools: toolTaking({ q: { type: 'string' } }) },
      { note: 'a placeholder', tools: toolTaking({ arg1: { type: 'string', description: 'The city.' } }) },
    ],
    passes: [{ note: 'short real names', tools: toolTaking({ id: {}, to: {}, x: {}, url: {} }) }],
  },
};
