import { readingOf } from '../../inference/reading.ts';
import { showValue } from '../../text/excerpt.ts';
import type { ToolRule } from '../rule.ts';

const wordSet = (words: string) => new Set(words.split(' '));

/** Words that fit any tool. */
const EMPTY = wordSet(
  'do run handle handler process execute exec perform call invoke action api tool function func fn method my new main helper util utils thing things stuff data it foo bar baz tmp temp misc button btn on endpoint',
);
/** How code, and not a task, is named. */
const CODE_PREFIXES = wordSet('do handle on');
const CODE_SUFFIXES = wordSet('handler fn func impl btn');

const named = (name: string) => [{ name, description: 'Finds posts by keyword, newest first.' }];

export const nameVague: ToolRule = {
  id: 'name-vague',
  scope: 'tool',
  severity: 'warning',
  summary: 'The name fits any tool, or names the code behind it.',
  reason: 'An agent picks a tool by its name first.',
  check({ definition }) {
    const words = readingOf(definition).nameWords.filter((word) => word >= 'a');
    if (words.length === 0) return [];
    const fix = 'Name it with a precise verb and its object, such as search_posts.';
    if (words.every((word) => EMPTY.has(word) || (word.length === 1 && word <= 'z'))) {
      return [{ message: `The name ${showValue(definition.name)} does not say what the tool does.`, fix }];
    }
    const first = words[0] ?? '';
    const last = words.at(-1) ?? '';
    const codeWord = CODE_PREFIXES.has(first) ? first : CODE_SUFFIXES.has(last) ? last : undefined;
    if (!codeWord) return [];
    return [
      {
        message: `The word "${codeWord}" in the name describes the code, not the task.`,
        fix,
        severity: 'info',
      },
    ];
  },
  examples: {
    fires: [
      { note: 'a control', tools: named('button1') },
      { note: 'only empty words', tools: named('apiCall') },
      { note: 'an event handler', tools: named('handleSearch') },
    ],
    passes: [
      { note: 'a verb and its object', tools: named('search_posts') },
      { note: 'a general verb with a precise object', tools: named('process_refund') },
    ],
  },
};
