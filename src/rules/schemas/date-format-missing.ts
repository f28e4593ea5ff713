import { splitName } from '../../inference/words.ts';
import { showNames } from '../../text/excerpt.ts';
import type { ToolRule } from '../rule.ts';
import { descriptionOf, parametersWhere, toolTaking } from './parameters.ts';

const DATE_WORD = /^(?:date|datetime|birthdate|birthday|dob|deadline|timestamp|\w*datum|fecha|日期|日付)$/;
const MAY_BE_DATE = /dat[eu]|birthday|dob|deadline|timestamp|fecha|日期|日付/i;
/** "The date of…", "Arrival date". */
const DESCRIBES_A_DATE = /^(?:the |an? )?(?:[\w-]{1,20} )?date(?: of| on| to| when|\.|$)/i;
const STATES_A_FORMAT = /yy|jjjj|aaaa|\biso|rfc|unix|epoch|\d{4}|\d[./-]\d|format|natural|tomorrow|today/i;

function namesADate(name: string): boolean {
  if (name.length > 100 || !MAY_BE_DATE.test(name)) return false;
  const words = splitName(name);
  // `dateFrom` and `date_of_birth` are dates; `dateFormat` is not.
  return (
    DATE_WORD.test(words.at(-1) ?? '') ||
    (DATE_WORD.test(words[0] ?? '') && /^(?:from|to|of|de|start|end)$/.test(words[1] ?? ''))
  );
}

export const dateFormatMissing: ToolRule = {
  id: 'date-format-missing',
  scope: 'tool',
  severity: 'info',
  summary: 'A date parameter has no format, in its schema or in its description.',
  reason: 'The agent has to guess, and 03/04 is a different day on each side of the Atlantic.',
  *check(tool) {
    const dates = parametersWhere(tool, ({ name, schema }) => {
      if (
        schema.type !== 'string' ||
        (schema.format ?? schema.pattern ?? schema.enum ?? schema.examples ?? schema.default)
      )
        return false;
      const description = descriptionOf(schema);
      return (namesADate(name) || DESCRIBES_A_DATE.test(description)) && !STATES_A_FORMAT.test(description);
    });
    if (dates.length === 0 || /yyyy|\biso\b/i.test(tool.definition.description)) return;
    yield {
      message: `Nothing says how to write the date in ${showNames(dates.map(({ name }) => name))}.`,
      ...(tool.kind === 'form'
        ? { fix: 'Make the field an <input type="date">.' }
        : { fix: 'Set the format to "date" or "date-time".', code: "format: 'date'" }),
    };
  },
  examples: {
    fires: [
      {
        note: 'a date by its name',
        tools: toolTaking({ arrivalDate: { type: 'string', description: 'First night.' } }),
      },
      {
        note: 'a date by its description',
        tools: toolTaking({ checkIn: { type: 'string', description: 'Arrival date.' } }),
      },
    ],
    passes: [
      { note: 'a format', tools: toolTaking({ date: { type: 'string', format: 'date' } }) },
      {
        note: 'a format in words',
        tools: toolTaking({ date: { type: 'string', description: 'As YYYY-MM-DD.' } }),
      },
      {
        note: 'other words with "date"',
        tools: toolTaking({ update: { type: 'string' }, dateFormat: { type: 'string' } }),
      },
    ],
  },
};
