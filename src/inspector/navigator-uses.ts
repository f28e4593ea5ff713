import type { MissingApiUse } from '../model/tool.ts';
import type { Page } from '../rules/rule.ts';

export interface Script {
  url: string;
  text: string;
  /** A document, whose inline scripts count. */
  isHtml: boolean;
}

const ON_NAVIGATOR =
  /\bnavigator\s{0,9}(?:\??\.\s{0,9}modelContext\b|\[\s?["'`]modelContext["'`])|["'`]modelContext["'`]\s{0,9}in\s{1,9}(?:window\.)?navigator\b|\{\s?modelContext\s?\}\s?=\s?(?:window\.)?navigator\b/g;
const ON_DOCUMENT = new RegExp(ON_NAVIGATOR.source.replaceAll('navigator', 'document'), 'g');
const SCRIPT_TAG = /<script\b([^<>]*)>|<\/script/gi;
const DATA_TYPE = /\btype\s?=\s?["']?(?!module|["']|\w+\/(?:java|ecma)script)/i;
const LOOK_BACK = 2_000;

function codeRanges({ text, isHtml }: Script): [number, number][] {
  if (!isHtml) return [[0, text.length]];
  const ranges: [number, number][] = [];
  let open: RegExpExecArray | undefined;
  for (const tag of text.matchAll(SCRIPT_TAG)) {
    if (tag[1] !== undefined) open ??= tag;
    else if (open) {
      if (!DATA_TYPE.test(open[1] ?? '')) ranges.push([open.index + open[0].length, tag.index]);
      open = undefined;
    }
  }
  return ranges;
}

/** Whether the text just before a match leaves it in a comment, or in a string that talks about the API. */
function isMention(before: string): boolean {
  if (before.lastIndexOf('/*') > before.lastIndexOf('*/') && /(^|\s)\/\*/.test(before)) return true;
  const line = before.slice(before.lastIndexOf('\n') + 1);
  return (
    /(^|[\s;])\/\/|["'`]$|["'`][^"'`;=(){}]{0,80}[\s>]$/.test(line.slice(-200)) && !/[&|?:,]\s$/.test(line)
  );
}

function firstUse(script: Script, pattern: RegExp): number | undefined {
  for (const [start, end] of codeRanges(script)) {
    const code = script.text.slice(start, end);
    for (const { index } of code.matchAll(pattern)) {
      if (!isMention(code.slice(Math.max(0, index - LOOK_BACK), index))) return start + index;
    }
  }
  return undefined;
}

/**
 * Finds scripts that know only `navigator.modelContext`, in a browser that has only `document.modelContext`.
 * It reads their text, because a trap on `Navigator` for a missing property would show to bot detection.
 */
export function findNavigatorUses(scripts: Script[], { frames, tools }: Page): MissingApiUse[] {
  const runtimes = frames.flatMap(({ runtime }) => runtime ?? []);
  if (runtimes.every(({ api }) => api === 'none') || runtimes.some(({ hasNavigatorApi }) => hasNavigatorApi))
    return [];
  const registering = new Set(tools.map(({ source }) => source?.url));
  return scripts.flatMap((script): MissingApiUse[] => {
    if (!script.text.includes('modelContext')) return [];
    const index = firstUse(script, ON_NAVIGATOR);
    if (index === undefined || registering.has(script.url) || firstUse(script, ON_DOCUMENT) !== undefined)
      return [];
    const lines = script.text.slice(0, index).split('\n');
    const source = { url: script.url, line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
    return [{ member: 'navigator.modelContext', source }];
  });
}
