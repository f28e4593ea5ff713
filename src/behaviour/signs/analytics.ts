import { isId, namesAKeptThing, verbOf } from '../naming.ts';
import { plainKeys, textAt, type ReadRequest } from '../read-request.ts';
import type { Sign } from '../requests.ts';
import {
  ANALYTICS_HOSTS,
  ANALYTICS_WORDS,
  CALENDAR_KEYS,
  EVENT_KEYS,
  EVENT_WORDS,
  FILLER_WORDS,
  REPORTED_WORDS,
} from '../vocabulary.ts';

const EVENT_TYPE = /^(?:track|page|(?:page_?)?view|click|impression)$/i;

/** The word by which a path says that it takes reports. */
function reportingWord({ segments }: ReadRequest, isCalendar: boolean): string | undefined {
  const words = segments.flat().filter((word) => !FILLER_WORDS.has(word) && !/^(?:v|\d+)$/.test(word));
  const verb = verbOf(segments.at(-1) ?? []);
  // `/analytics/purchase` reports a purchase, but `/analytics/reports/7/delete` deletes.
  if (verb && !REPORTED_WORDS.has(verb.word)) return undefined;
  const [first = '', ...rest] = words;
  // `/track/7/like` is about a song.
  if (first === 'track') return segments.some(isId) ? undefined : first;
  const named = words.find((word) => ANALYTICS_WORDS.has(word));
  if (named) return named === 'collect' && segments.some(namesAKeptThing) ? undefined : named;
  const isOnlyEvents = rest.every((word) => EVENT_WORDS.has(word) || REPORTED_WORDS.has(word));
  return EVENT_WORDS.has(first) && isOnlyEvents && !isCalendar ? first : undefined;
}

export const byAnalytics: Sign = (request) => {
  const analytics = (because: string) => ({ kind: 'analytics', because }) as const;
  const { effect, host, segments, messages, graphQl } = request;
  if (ANALYTICS_HOSTS.test(host)) return analytics(`${host} collects analytics`);
  if (graphQl.length > 0) return undefined;
  const keys = plainKeys(messages[0]);
  const isEvent =
    keys.some((key) => EVENT_KEYS.has(key)) || EVENT_TYPE.test(textAt(messages[0], ['type']) ?? '');
  const isCalendar =
    keys.some((key) => CALENDAR_KEYS.has(key)) ||
    (keys.includes('title') && !keys.includes('type') && !isEvent);
  const word = reportingWord(request, isCalendar);
  if (word) return analytics(`its path says "${word}"`);
  const last = segments.at(-1) ?? [];
  const hasOtherPurpose = verbOf(last)?.kind === 'write' || namesAKeptThing(last);
  if (effect.resourceType === 'ping' && (isEvent || !hasOtherPurpose)) return analytics('it is a beacon');
  const reports = isEvent && !isCalendar && !hasOtherPurpose && !verbOf(last) && effect.status !== 201;
  return reports ? analytics('its body reports an event') : undefined;
};
