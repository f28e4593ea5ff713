import type { Call } from '../model/call.ts';
import type { Payload } from '../protocol/events.ts';
import { readContent, type Content } from './content.ts';

const MOST_ECHOES = 20;
const SHORTEST_ECHO = 8;

export interface CallContent extends Content {
  /** `text` without what the caller itself sent. */
  withoutEchoes(text: string): string;
}

function echoesOf(args: Payload): { whole: Set<string>; within: string[] } {
  const whole = new Set(readContent(args.text, true, '').texts.map(({ value }) => value.trim()));
  const long = [...whole].filter((text) => text.length >= SHORTEST_ECHO);
  return { whole, within: long.sort((a, b) => b.length - a.length).slice(0, MOST_ECHOES) };
}

function read({ returned, returnedType, args, tool }: Call): CallContent {
  let echoes: ReturnType<typeof echoesOf> | undefined;
  return {
    ...readContent(returned?.text ?? '', returnedType === 'json', tool.definition.name),
    withoutEchoes(text) {
      const { whole, within } = (echoes ??= echoesOf(args));
      return whole.has(text.trim()) ? '' : within.reduce((rest, echo) => rest.replaceAll(echo, '\n'), text);
    },
  };
}

/** The rules of one call run one after another, so remembering the last is enough, and a long log costs nothing. */
let last: { returned: Payload; content: CallContent } | undefined;

/** What a call returned, or `undefined` where it returned nothing. */
export function contentOf(call: Call): CallContent | undefined {
  if (!call.returned || call.returnedType === 'undefined') return undefined;
  if (last?.returned !== call.returned) last = { returned: call.returned, content: read(call) };
  return last.content;
}
