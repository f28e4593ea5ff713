import type { Call } from '../model/call.ts';
import { invalidArgumentsAccepted } from '../rules/behaviour/invalid-arguments-accepted.ts';
import { excerpt } from '../text/excerpt.ts';
import type { ProbeCase } from './cases.ts';

export interface Outcome {
  kind: 'crashed' | 'accepted' | 'useful error' | 'vague error' | 'browser refused' | 'no answer';
  /** What the tool said, in short. */
  detail: string;
}

const READ_CHARACTERS = 2_000;

/** What the engine says when code trips over a value. Caught and returned, it is still a crash. */
const ENGINE_FAULT =
  /cannot (?:read|set|destructure|convert) |is not (?:a function|iterable|defined)\b|\b(?:Type|Reference|Range)Error\b|invalid (?:time value|array length)/i;
/** Says what would be right, even if it does not name the field. */
const GUIDANCE =
  /\b(?:must|should|needs?|requires?|required|expected|choose|one of|between|at (?:least|most)|too (?:long|short|many|large|small)|provide|specify)\b|\d to \d/i;

const spaced = (text: string) =>
  ` ${text
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .replace(/[^a-z\d]+/g, ' ')
    .trim()} `;

function namesField(answer: string, keys: string[]): boolean {
  const key = keys.findLast((one) => !/^\d+$/.test(one)) ?? '';
  return /^[\w -]+$/.test(key) ? spaced(answer).includes(spaced(key)) : key !== '' && answer.includes(key);
}

/** By the checker's own rule, so that the table and the findings agree. */
function readsAsAcceptance(call: Call): boolean {
  return [...invalidArgumentsAccepted.check(call, { args: { kind: 'invalid', problems: [] } })].length > 0;
}

/** How a tool took one case, going by its ended call. */
export function judge(call: Call, { keys }: ProbeCase): Outcome {
  const { status, failure, thrown, returned, destination } = call;
  const answer = (returned?.text ?? '').slice(0, READ_CHARACTERS);
  if (status === 'aborted') return { kind: 'no answer', detail: 'The call was aborted.' };
  if (thrown) return { kind: 'crashed', detail: excerpt(`${thrown.name}: ${thrown.message}`) };
  const detail = excerpt(failure?.message ?? (answer || (destination ?? '')));
  if (failure?.cause === 'cut-off') return { kind: 'no answer', detail };
  if (failure?.cause === 'runtime')
    return { kind: call.tool.kind === 'form' ? 'browser refused' : 'crashed', detail };
  const isShort = answer.length < READ_CHARACTERS / 4;
  if ((failure || isShort) && ENGINE_FAULT.test(answer)) return { kind: 'crashed', detail };
  if (!failure && readsAsAcceptance(call)) return { kind: 'accepted', detail };
  const isUseful =
    namesField(failure?.message ?? answer, keys) ||
    answer.includes(`"${keys.at(-1)}"`) ||
    GUIDANCE.test(answer);
  return { kind: isUseful ? 'useful error' : 'vague error', detail };
}
