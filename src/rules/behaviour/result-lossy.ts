import { contentOf } from '../../behaviour/call-content.ts';
import { excerpt } from '../../text/excerpt.ts';
import type { CallRule } from '../rule.ts';
import { PLAIN_TOOL } from './example-tools.ts';

const MOST_LISTED = 5;
const STRINGIFIED = /\[object (?:Object|Promise|Map|Set|Response|HTML\w{0,20}Element)\]/;
const PLAIN_DATA =
  'Return plain objects, arrays, strings and numbers: Object.fromEntries(map), [...set], node.textContent.';

export const resultLossy: CallRule = {
  id: 'result-lossy',
  scope: 'call',
  severity: 'warning',
  summary:
    'Part of a result does not survive the way to the agent, such as a Map or a DOM node. A result that JSON refuses is an error.',
  reason: 'Results travel as text. The agent gets "{}" where the page saw data, and takes it for the answer.',
  *check(call) {
    const evidence = call.lossy?.slice(0, MOST_LISTED).map((loss) => excerpt(loss));
    if (call.returnedType === 'unserialisable') {
      yield {
        message: 'A call returned a value that cannot be written as JSON, so the agent gets no result.',
        evidence,
        severity: 'error',
        fix: PLAIN_DATA,
      };
    } else if (evidence?.length) {
      yield { message: 'A call returned values that JSON loses.', evidence, fix: PLAIN_DATA };
    } else {
      const content = contentOf(call);
      const stringified =
        content?.head.includes('[object ') && STRINGIFIED.exec(content.withoutEchoes(content.head));
      if (stringified)
        yield {
          message: `A call returned "${stringified[0]}" in place of a value.`,
          fix: 'Await the value, and return it as it is or through JSON.stringify.',
        };
    }
  },
  examples: {
    fires: [
      { note: 'a Map', tools: PLAIN_TOOL, call: { returns: { sizes: {} }, lossy: ['Map at /sizes'] } },
      { note: 'a cycle', tools: PLAIN_TOOL, call: { returnedType: 'unserialisable', status: 'error' } },
      {
        note: 'an object in a template string',
        tools: PLAIN_TOOL,
        call: { returns: 'Found [object Object].' },
      },
    ],
    passes: [
      {
        note: 'an object that really is empty',
        tools: PLAIN_TOOL,
        call: { returns: { sizes: {} }, lossy: [] },
      },
    ],
  },
};
