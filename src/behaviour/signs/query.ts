import { plainKeys } from '../read-request.ts';
import type { Sign } from '../requests.ts';
import { QUERY_KEYS } from '../vocabulary.ts';
import { isAcknowledgement } from './answer.ts';

/** A body that searches, filters or pages. A bare "ok" in answer shows that it was stored instead. */
export const byQuery: Sign = ({ messages, answer, graphQl }) => {
  const key = plainKeys(messages[0]).find((name) => QUERY_KEYS.has(name));
  if (key === undefined || graphQl.length > 0) return undefined;
  return isAcknowledgement(answer)
    ? undefined
    : { kind: 'read', because: `it sends "${key}", as a search does` };
};
