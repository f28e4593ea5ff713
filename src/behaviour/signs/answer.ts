import { childOf, isJsonObject, type Json, type JsonObject } from '../../model/json.ts';
import { namesAnAnswer, plainWords } from '../naming.ts';
import { plainKeys, textAt, type ReadRequest } from '../read-request.ts';
import type { Sign } from '../requests.ts';
import { ACKNOWLEDGEMENT_KEYS, CHANGE_WORDS, CONTENT_KEYS, RESULT_KEYS } from '../vocabulary.ts';

const MOST_KEYS = 20;
const LONGEST_STATUS = 60;
const OK = /^\s*(?:ok|done|success)?\W{0,3}$/i;

const write = (because: string) => ({ kind: 'write', because }) as const;

function listIn(answer: Json | undefined): Json[] | undefined {
  const content = childOf(answer, 'data') ?? childOf(answer, 'result') ?? answer;
  return [content, ...(isJsonObject(content) ? Object.values(content) : [])].find(Array.isArray);
}

export const holdsAList = (answer: Json | undefined) => listIn(answer) !== undefined;

/** An answer that says "done" and tells nothing else. Nobody reads in order to get that. */
export function isAcknowledgement(answer: Json | undefined): boolean {
  if (typeof answer === 'string') return OK.test(answer.slice(0, LONGEST_STATUS));
  if (!isJsonObject(answer) || !plainKeys(answer).every((key) => ACKNOWLEDGEMENT_KEYS.has(key))) return false;
  const { ok, success, done, acknowledged, status, message, result } = answer;
  const saysOk = (value: Json | undefined) =>
    value === true || (typeof value === 'string' && isAcknowledgement(value));
  if (result !== undefined) return saysOk(result);
  return [ok, success, done, acknowledged, status, message].some(saysOk) || Object.keys(answer).length === 0;
}

/** The answer is the record whose id was sent: order 7, for `{id: 7}` or `{orderId: 7}` at `/order`. */
export function isAboutWhatWasNamed({ messages: [sent = {}], segments, answer }: ReadRequest): boolean {
  const id = childOf(answer, 'id');
  const key = id === undefined ? undefined : Object.keys(sent).find((name) => sent[name] === id);
  if (key === undefined || isAcknowledgement(answer)) return false;
  const [thing = ''] = plainWords(key);
  return thing === 'id' || segments.flat().some((word) => word.startsWith(thing));
}

/** `created: true` or `rowsAffected: 2`, but not a record's `created: 1700000000` or its `saved: false`. */
function wordsOfCounts(answer: Json | undefined): string[] {
  const entries = isJsonObject(answer) ? Object.entries(answer).slice(0, MOST_KEYS) : [];
  const isCount = (value: Json) => value === true || (typeof value === 'number' && value > 0 && value < 1e6);
  return entries.flatMap(([key, value]) => (isCount(value) ? plainWords(key) : []));
}

export const byChangeInAnswer: Sign = (request) => {
  const { effect, answer, segments } = request;
  // "cancelled" may be just the status that was asked for.
  const isAskedFor = namesAnAnswer(segments.at(-1) ?? []) || isAboutWhatWasNamed(request);
  const status =
    typeof answer === 'string' ? answer : (textAt(answer, ['status', 'result', 'message']) ?? '');
  const said = [
    ...wordsOfCounts(answer),
    ...(isAskedFor || status.length > LONGEST_STATUS ? [] : plainWords(status)),
  ];
  const word = said.find((candidate) => CHANGE_WORDS.has(candidate));
  if (word) return write(`the server answered "${word}"`);
  // Some servers answer every POST with 201, also when they send search results.
  const hasResults = plainKeys(answer).some((key) => RESULT_KEYS.has(key));
  return effect.status === 201 && !hasResults ? write('the server answered 201 Created') : undefined;
};

function isStoredCopy(sent: JsonObject, record: Json | undefined): boolean {
  const fields = Object.entries(sent);
  const isEchoed = fields.length > 0 && fields.every(([key, value]) => childOf(record, key) === value);
  if (!isEchoed || sent.id !== undefined || childOf(record, 'id') === undefined) return false;
  // A record that was looked up by these fields would have much else.
  const keys = plainKeys(sent);
  const isBookkeeping = (key: string) => /^(?:id|ok|success|(?:created|updated)(?:at)?)$/.test(key);
  return (
    keys.some((key) => /^(?:text|body|content|note|comment)$/.test(key)) ||
    plainKeys(record).every((key) => isBookkeeping(key) || keys.includes(key))
  );
}

export const byAnswer: Sign = ({ effect, answer, messages: [sent = {}], segments, graphQl }) => {
  if (effect.status === 202 || effect.status === 204 || isAcknowledgement(answer)) {
    return write('the server only confirmed it, and sent nothing to read');
  }
  if (namesAnAnswer(segments.at(-1) ?? [])) return { kind: 'read', because: 'its path asks a question' };
  const list = listIn(answer);
  const records = [
    answer,
    ...(isJsonObject(answer) ? Object.values(answer).slice(0, MOST_KEYS) : []),
    list?.at(0),
    list?.at(-1),
  ];
  if (records.some((record) => isStoredCopy(sent, record)))
    return write('the server answered with what was sent, under an id');
  if (list && graphQl.length === 0) return { kind: 'read', because: 'the server answered with a list' };
  const content = answer === undefined && plainKeys(sent).find((key) => CONTENT_KEYS.has(key));
  return content ? write(`it hands over "${content}", and no answer shows a look-up`) : undefined;
};
