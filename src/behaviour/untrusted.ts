import { findAgentInstruction } from '../inference/agent-instructions.ts';
import type { Call, RequestEffect } from '../model/call.ts';
import { isOtherSite } from '../text/site.ts';
import { contentOf, type CallContent } from './call-content.ts';
import { readContent } from './content.ts';
import { phraseFoundIn, phrasesIn } from './phrases.ts';
import { postsIn } from './posts.ts';

/** Other people's text in a result, and how that is known. */
export type Sighting = { text: string } & (
  | { sign: 'instruction' }
  | { sign: 'post'; shape: string }
  | { sign: 'other site' | 'posts in a response'; request: RequestEffect }
);

/** For all responses of one call together. */
export const SEARCHED_CHARACTERS = 1_000_000;
const MOST_PARSED_RESPONSES = 2;
const SHORTEST_PROSE = 10;

function postIn(content: CallContent): Sighting | undefined {
  for (const { text, shape } of postsIn(content)) {
    if (/\p{L}/u.test(content.withoutEchoes(text))) return { sign: 'post', text, shape };
  }
  return undefined;
}

function fromResponses(call: Call, prose: string): Sighting | undefined {
  const origin = call.tool.frame?.origin;
  const answered = call.effects.filter(
    (effect): effect is RequestEffect => effect.kind === 'request' && !!effect.responseBody,
  );
  if (answered.length === 0 || origin === undefined) return undefined;
  const phrases = phrasesIn(prose.split('\n'));
  if (phrases.length === 0) return undefined;
  const share = Math.ceil(SEARCHED_CHARACTERS / answered.length);
  let parsed = 0;
  for (const request of answered) {
    const body = request.responseBody?.slice(0, share) ?? '';
    const text = phraseFoundIn(body, phrases);
    if (text === undefined) continue;
    if (isOtherSite(request.url, origin)) return { sign: 'other site', text, request };
    // The site's own server sent posts, and the tool made lines of text of them.
    if (++parsed > MOST_PARSED_RESPONSES) continue;
    const name = request.url.split('?', 1)[0]?.split('/').at(-1) ?? '';
    const posts = Array.from(postsIn(readContent(body, true, name)), (post) => post.text);
    const posted = phraseFoundIn(posts.join('\n'), phrases);
    if (posted) return { sign: 'posts in a response', text: posted, request };
  }
  return undefined;
}

/** The most telling sign, if any, that a call returned text which neither the site nor the caller wrote. */
export function findUntrustedText(call: Call): Sighting | undefined {
  const content = contentOf(call);
  if (!content) return undefined;
  const texts = new Set(
    content.texts.map(({ value }) => value).filter((text) => text.length >= SHORTEST_PROSE),
  );
  const prose = texts.size > 0 ? content.withoutEchoes([...texts].join('\n')) : '';
  const instruction = findAgentInstruction(prose);
  if (instruction) return { sign: 'instruction', text: instruction };
  return postIn(content) ?? fromResponses(call, prose);
}
