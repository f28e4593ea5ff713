import { contentOf } from '../../behaviour/call-content.ts';
import type { Call } from '../../model/call.ts';
import type { CallRule } from '../rule.ts';
import { toolWith } from './example-tools.ts';
import { problemLines } from './problem-lines.ts';

const REFUSING =
  /\b(?:error|invalid|must|required|missing|unknown|unsupported|fail(?:ed|ure)|cannot|can['’]t|could ?n['’o]t|unable|sorry|please|expected|no such|out of range|not (?:an? |valid|found|allowed)|fehler|ungültig|muss|inválid[oa]|debe|erreur|invalide|doit|erro)|错误|錯誤|无效|無効|必须|必須|エラー/i;
const SHORT_ANSWER = 500;

/** Many tools refuse in a plain sentence, or with a key of their own. */
function readsAsRefusal(call: Call): boolean {
  const content = contentOf(call);
  if (!content || content.head.length > SHORT_ANSWER) return false;
  const saysNo = content.records.some(
    ({ value: { ok, valid, error, errors } }) =>
      ok === false || valid === false || error || Object.keys(errors ?? {}).length > 0,
  );
  return saysNo || content.texts.some(({ value }) => REFUSING.test(content.withoutEchoes(value)));
}

const tools = toolWith({
  inputSchema: { type: 'object', properties: { quantity: { type: 'integer', minimum: 1 } } },
});

export const invalidArgumentsAccepted: CallRule = {
  id: 'invalid-arguments-accepted',
  scope: 'call',
  severity: 'warning',
  summary: 'A call whose arguments fail `inputSchema` ended as a success.',
  reason:
    'The browser does not validate arguments. A model’s mistake goes straight into the page, and the model hears that all went well.',
  *check(call, { args }) {
    if (args?.kind !== 'invalid' || readsAsRefusal(call)) return;
    yield {
      message: 'A call succeeded although its arguments fail the schema.',
      evidence: problemLines(args.problems),
      fix: 'Check the arguments in execute, and return an error that says what to correct.',
    };
  },
  examples: {
    fires: [{ note: 'a negative quantity', tools, call: { args: { quantity: -3 }, returns: 'Added -3.' } }],
    passes: [
      {
        note: 'refused in a sentence',
        tools,
        call: { args: { quantity: -3 }, returns: 'The quantity must be 1 or more.' },
      },
      { note: 'valid arguments', tools, call: { args: { quantity: 3 } } },
    ],
  },
};
