import { isId, namesAKeptThing, namesAnAnswer, verbOf } from '../naming.ts';
import { plainKeys } from '../read-request.ts';
import type { Sign } from '../requests.ts';
import { CONTENT_KEYS, KEPT_SEARCH_WORDS } from '../vocabulary.ts';
import { holdsAList, isAboutWhatWasNamed, isAcknowledgement } from './answer.ts';

const PART_OF_A_THING = /^(?:items?|lines?|entry|entries|new)$/;
/** Nobody adds one of these without a text. */
const WRITING = /^(?:post|comment|review|message|note)s$/;
/** An id is all that it takes to add to these. */
const COLLECTION = /^(?:cart|basket|bag|wishlist|watchlist|favou?rites?|bookmarks?|likes?)$/;

/** The verb nearest the end decides: `/search/save` writes, and `/checkout/preview` reads. */
export const byPathVerb: Sign = ({ segments, effect, answer }) => {
  const last = segments.at(-1) ?? [];
  for (const words of segments.toReversed()) {
    const verb = verbOf(words);
    // What stands before these is a place and no deed: `/list/7/items`, `/checkout/rates`.
    if (!verb && (namesAnAnswer(words) || (words !== last && isId(words)))) return undefined;
    if (!verb) continue;
    const isKept = /search|filter|query/.test(verb.word)
      ? [...words, ...last].some((word) => KEPT_SEARCH_WORDS.has(word))
      : (words !== last && effect.status === 201) || (segments.some(isId) && isAcknowledgement(answer));
    return verb.kind === 'read' && isKept
      ? undefined
      : { kind: verb.kind, because: `its path says "${verb.word}"` };
  }
  return undefined;
};

export const byPathNoun: Sign = (request) => {
  const { segments, messages, answer } = request;
  const words = segments.findLast((segment) => !isId(segment) && !PART_OF_A_THING.test(segment.join())) ?? [];
  const noun = words.at(-1) ?? '';
  const keys = plainKeys(messages[0]);
  if (namesAnAnswer(words) && keys.includes(noun))
    return { kind: 'write', because: `it sends a new ${noun}` };
  if (!namesAKeptThing(words)) return undefined;
  // Reviews in answer to a product's id, or an order in answer to its own, were asked for.
  const onlyNames = keys.every((key) => /ids?$/.test(key) && !COLLECTION.test(noun));
  const lacksItsText = WRITING.test(noun) && !keys.some((key) => CONTENT_KEYS.has(key));
  const asksFor = (onlyNames || lacksItsText) && (holdsAList(answer) || isAboutWhatWasNamed(request));
  return asksFor ? undefined : { kind: 'write', because: `it posts to "${noun}"` };
};
