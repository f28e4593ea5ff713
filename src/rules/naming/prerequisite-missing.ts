import { readName } from '../../inference/grammar/name.ts';
import { readingOf } from '../../inference/reading.ts';
import { plays } from '../../inference/term.ts';
import { Role } from '../../inference/vocabulary.ts';
import { nameWordsOf } from '../../inference/words.ts';
import type { Tool, ToolDefinition } from '../../model/tool.ts';
import { showValue } from '../../text/excerpt.ts';
import type { PageReport, PageRule } from '../rule.ts';

const IDENTIFIER =
  /(?<![\w./-])(?:[a-z][a-zA-Z\d]{0,40}(?:[_.][a-zA-Z\d]{1,40}){1,8}|[a-z]{2,40}[A-Z][a-zA-Z\d]{1,80})(?![\w/=-])/g;
const CUE_BEFORE =
  /(?:\b(?:call(?:s|ing)?|us(?:e|ing)|run|invoke|via|from|after|before|see|requires?|returned by|zuerst|vorher|über|aus|usa|llama a|chame|utilise[rz]?|appele[rz]|appelle)|调用|調用|呼叫|使用|用|通过|透過|取自|先に)\s?(?:the )?[`'"“「]?$/i;
const CUE_AFTER =
  /^[`'"”」]?(?:\(\))?\s?(?:first|tool|beforehand|aufrufen|を呼|を実行|を使|で取得|ツール|工具)/;
/** Leaves no doubt that a tool is meant. */
const CALL = /(?:\b(?:call|invoke) |调用 ?|調用 ?|呼叫 ?)[`'"]?$/i;
const CUE_LENGTH = 20;
const MOST_PER_TOOL = 5;

/** What a description tells the agent to call: an identifier after "call", or one with a verb beside a weaker cue. */
function* referencesOf(definition: ToolDefinition): Generator<string> {
  const { description } = definition;
  for (const { 0: word, index } of description.matchAll(IDENTIFIER)) {
    const before = description.slice(Math.max(0, index - CUE_LENGTH), index);
    const end = index + word.length;
    if (!CUE_BEFORE.test(before) && !CUE_AFTER.test(description.slice(end, end + CUE_LENGTH))) continue;
    const { verb, terms } = readName(nameWordsOf(word), readingOf(definition).lexicon);
    const isField = /^(?:ids?|url|token|key)$/.test(terms.at(-1)?.text ?? '') && verb?.isNoun;
    const isDeed = verb && !isField && (!verb.isNoun || verb.act === 'read' || plays(verb, Role.imperative));
    if (isDeed || CALL.test(before)) yield word;
  }
}

const spellingOf = (name: string) => nameWordsOf(name).join(' ');

/** Each live name under its spelling, and under that without one or two namespaces. */
function indexBySpelling(tools: readonly Tool[]): Map<string, string> {
  const index = new Map<string, string>();
  for (const { definition } of tools) {
    const { nameWords } = readingOf(definition);
    for (const skipped of [2, 1, 0]) index.set(nameWords.slice(skipped).join(' '), definition.name);
  }
  return index;
}

function reportOf(tool: Tool, reference: string, meant: string | undefined): PageReport {
  const message = `The description points to ${showValue(reference)}, and no tool has that name.`;
  return meant === undefined
    ? { tool, message, fix: 'Register that tool, correct the name, or say when it becomes available.' }
    : { tool, message, fix: `Write ${showValue(meant)}, the name as it is registered.`, severity: 'warning' };
}

const book = { name: 'book_slot', description: 'Books a slot. Call list_slots first to get its id.' };
const list = { name: 'list_slots', description: 'Lists the free slots.' };

export const prerequisiteMissing: PageRule = {
  id: 'prerequisite-missing',
  scope: 'page',
  severity: 'info',
  summary: 'A description tells the agent to call a tool that is not there.',
  reason: 'The agent looks for that tool, and then gives up or invents what it would have returned.',
  *check({ tools }) {
    const names = new Set(tools.map(({ definition }) => definition.name));
    // Elsewhere a dot leads to a member of some object.
    const hasDottedNames = tools.some(({ definition }) => definition.name.includes('.'));
    let spellings: Map<string, string> | undefined;
    for (const tool of tools) {
      yield undefined;
      if (!plays(readingOf(tool.definition), Role.reference)) continue;
      const { inputSchema, outputSchema } = tool.definition;
      const absent = new Set<string>();
      for (const word of referencesOf(tool.definition)) {
        if (word.includes('.') && !hasDottedNames) continue;
        if (!names.has(word) && absent.add(word).size === MOST_PER_TOOL) break;
      }
      // Parameters, their choices and result fields are identifiers too.
      const ownWords = absent.size > 0 ? JSON.stringify([inputSchema, outputSchema]) : '';
      for (const word of absent) {
        if (ownWords.includes(`"${word}"`)) continue;
        spellings ??= indexBySpelling(tools);
        yield reportOf(tool, word, spellings.get(spellingOf(word)));
      }
    }
  },
  examples: {
    fires: [
      { note: 'the tool is absent', tools: [book] },
      {
        note: 'a name without a verb',
        tools: [{ ...book, description: 'Books a slot. Call free_slots first.' }],
      },
      { note: 'it is spelt otherwise', tools: [book, { ...list, name: 'listSlots' }] },
    ],
    passes: [
      { note: 'the tool is there', tools: [book, list] },
      {
        note: 'a parameter',
        tools: [
          {
            ...list,
            description: 'Lists slots. Use show_past to see old ones.',
            inputSchema: { type: 'object', properties: { show_past: { type: 'boolean' } } },
          },
        ],
      },
    ],
  },
};
