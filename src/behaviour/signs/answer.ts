import { childOf, isJsonObject, type Json } from '../../model/json.ts';
import { namesAnAnswer, plainWords } from '../naming.ts';
import { plainKeys, textAt } from '../read-request.ts';
import type { Sign } from '../requests.ts';
import { ACKNOWLEDGEMENT_KEYS, CHANGE_WORDS, RESULT_KEYS } from '../vocabulary.ts';

export function holdsAList(answer: Json | undefined): boolean {
  const content = childOf(answer, 'data') ?? childOf(answer, 'result') ?? answer;
  return Array.isArray(content) || (isJsonObject(content) && Object.values(content).some(Array.isArray));
}

/** An answer that says "done" and tells nothing else. Nobody reads in order to get that. */
export function isAcknowledgement(answer: Json | undefined): boolean {
  if (typeof answer === 'string') return /^(?:ok|done|success)\W?$/i.test(answer.trim());
  if (!isJsonObject(answer) || Object.values(answer).some((value) => typeof value === 'object' && value))
    return false;
  const isDone =
    [answer.ok, answer.success, answer.done, answer.acknowledged].includes(true) ||
    isAcknowledgement(textAt(answer, ['status', 'result', 'message']));
  const isTold = answer.result !== undefined && answer.result !== true && !isAcknowledgement(answer.result);
  return isDone && !isTold && plainKeys(answer).every((key) => ACKNOWLEDGEMENT_KEYS.has(key));
}

function changeIn(answer: Json | undefined, asksForStatus: boolean): string | undefined {
  if (!isJsonObject(answer))
    return typeof answer === 'string' && answer.length < 40
      ? plainWords(answer).find((word) => CHANGE_WORDS.has(word))
      : undefined;
  // `created: true` or `rowsAffected: 2`, but not a record's `created: 1700000000` or its `saved: false`.
  const isCount = (value: Json) => value === true || (typeof value === 'number' && value > 0 && value < 1e6);
  const said = Object.entries(answer)
    .slice(0, 20)
    .flatMap(([key, value]) => (isCount(value) ? plainWords(key) : []));
  const status = asksForStatus ? '' : (textAt(answer, ['status', 'result', 'message']) ?? '');
  return [...said, ...plainWords(status)].find((word) => CHANGE_WORDS.has(word));
}

export const byChangeInAnswer: Sign = ({ effect, answer, segments }) => {
  const word = changeIn(answer, namesAnAnswer(segments.at(-1) ?? []));
  if (word) return { kind: 'write', because: `the server answered "${word}"` };
  // Some servers answer every POST with 201, also when they send search results.
  const hasResults = plainKeys(answer).some((key) => RESULT_KEYS.has(key));
  return effect.status === 201 && !hasResults
    ? { kind: 'write', because: 'the server answered 201 Created' }
    : undefined;
};

export const byAnswer: Sign = ({ effect, answer, messages: [sent = {}], segments }) => {
  if (effect.status === 202 || effect.status === 204 || isAcknowledgement(answer)) {
    return { kind: 'write', because: 'the server only confirmed it, and sent nothing to read' };
  }
  if (namesAnAnswer(segments.at(-1) ?? [])) return { kind: 'read', because: 'its path asks a question' };
  const fields = Object.entries(sent);
  const isEchoed = fields.length > 0 && fields.every(([key, value]) => childOf(answer, key) === value);
  const addsLittle = plainKeys(answer).every(
    (key) => /^(?:id|ok|success|(?:created|updated)(?:at)?)$/.test(key) || plainKeys(sent).includes(key),
  );
  if (isEchoed && addsLittle && sent.id === undefined && childOf(answer, 'id') !== undefined) {
    return { kind: 'write', because: 'the server answered with what was sent, under a new id' };
  }
  return holdsAList(answer) ? { kind: 'read', because: 'the server answered with a list' } : undefined;
};
