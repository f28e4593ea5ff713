import { namesAKeptThing } from '../naming.ts';
import { plainKeys } from '../read-request.ts';
import type { Sign } from '../requests.ts';
import { CONTENT_KEYS, KEPT_SEARCH_WORDS, PAGING_KEYS, SEARCH_KEYS } from '../vocabulary.ts';
import { isAcknowledgement } from './answer.ts';

/** A body that searches, filters or pages, unless the server seems to have kept it instead. */
export const byQuery: Sign = ({ messages, answer, graphQl, segments }) => {
  if (graphQl.length > 0) return undefined;
  const keys = plainKeys(messages[0]);
  const last = segments.at(-1) ?? [];
  const isKeeper = namesAKeptThing(last) || last.some((word) => KEPT_SEARCH_WORDS.has(word));
  const isConfirmed = isAcknowledgement(answer);
  const searches = !(isConfirmed && isKeeper) && keys.find((key) => SEARCH_KEYS.has(key));
  const pages =
    !isConfirmed && !keys.some((key) => CONTENT_KEYS.has(key)) && keys.find((key) => PAGING_KEYS.has(key));
  const key = searches || pages;
  return key ? { kind: 'read', because: `it sends "${key}", as a search does` } : undefined;
};
