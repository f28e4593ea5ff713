import { excerpt } from '../../text/excerpt.ts';
import { maskSecrets } from '../../text/secrets.ts';
import type { CallRule } from '../rule.ts';
import { PLAIN_TOOL } from './example-tools.ts';

export const errorThrown: CallRule = {
  id: 'error-thrown',
  scope: 'call',
  severity: 'warning',
  summary: '`execute` threw, so the agent never reads why the call failed.',
  reason:
    'Chrome gives the agent a bare UnknownError. It cannot correct its arguments or tell the user what went wrong.',
  *check({ thrown, status, tool }) {
    if (!thrown || status === 'aborted' || tool.kind !== 'script') return;
    yield {
      message: 'A call threw an error, whose message Chrome keeps from the agent.',
      evidence: [excerpt(maskSecrets(`${thrown.name}: ${thrown.message}`.slice(0, 1000)), 200)],
      fix: 'Catch the error, and return a message that the agent can act on.',
      code: "try {\n  // …\n} catch (error) {\n  return { status: 'error', error: { message: error.message } };\n}",
    };
  },
  examples: {
    fires: [
      {
        note: 'a helpful message, thrown',
        tools: PLAIN_TOOL,
        call: { status: 'error', thrown: { name: 'Error', message: 'Choose a size from 1 to 6.' } },
      },
    ],
    passes: [
      {
        note: 'the message, returned',
        tools: PLAIN_TOOL,
        call: { status: 'error', returns: { status: 'error', message: 'Choose a size from 1 to 6.' } },
      },
      {
        note: 'stopping when aborted',
        tools: PLAIN_TOOL,
        call: { status: 'aborted', thrown: { name: 'AbortError', message: 'Aborted.' } },
      },
    ],
  },
};
