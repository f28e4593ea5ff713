import type { Json } from '../../model/json.ts';
import type { Operation } from '../graphql.ts';
import { namesAnAnswer, plainWords, verbOf } from '../naming.ts';
import { textAt } from '../read-request.ts';
import type { RequestClass, Sign } from '../requests.ts';

const OPERATION_KEYS = [
  '_method',
  'method',
  'action',
  '_action',
  'op',
  'operation',
  'command',
  'cmd',
  'intent',
];
const WRITING_SQL =
  /^\s*(?:insert\s+into|delete\s+from|update\s+\S+\s+set|(?:drop|alter|create|truncate)\s+table)\s/i;

function byName(name: string): RequestClass | undefined {
  const words = plainWords(name);
  const because = `its operation is "${name.slice(0, 80)}"`;
  if (words.at(-1) === 'mutation') return { kind: 'write', because };
  if (words.at(-1) === 'query' || (words.at(-1) === 'list' && /[./]/.test(name)))
    return { kind: 'read', because };
  const kind = verbOf(words)?.kind ?? (namesAnAnswer(words) ? 'read' : undefined);
  return kind && { kind, because };
}

function byGraphQl({ type, name = '' }: Operation): RequestClass | undefined {
  if (type === undefined) return byName(name);
  return { kind: type === 'mutation' ? 'write' : 'read', because: `it is a GraphQL ${type}` };
}

function byMessage(message: Json): RequestClass | undefined {
  if (WRITING_SQL.test(textAt(message, ['sql', 'statement', 'query']) ?? '')) {
    return { kind: 'write', because: 'its SQL changes data' };
  }
  for (const key of OPERATION_KEYS) {
    const verdict = byName(textAt(message, [key]) ?? '');
    if (verdict) return verdict;
  }
  return undefined;
}

/** GraphQL, JSON-RPC and the like name their operation in the body. One write makes a batch a write. */
export const byOperation: Sign = ({ graphQl, messages }) => {
  const verdicts = graphQl.length > 0 ? graphQl.map(byGraphQl) : messages.map(byMessage);
  return (
    verdicts.find((verdict) => verdict?.kind === 'write') ??
    (verdicts.every(Boolean) ? verdicts[0] : undefined)
  );
};
