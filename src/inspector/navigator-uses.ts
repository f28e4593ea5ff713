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
const MOST_USES = 100;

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
  const afterComments = before.slice(before.lastIndexOf('*/') + 1);
  const line = before.slice(before.lastIndexOf('\n') + 1).slice(-200);
  return /(^|\s)\/\*/.test(afterComments) || /(^|[\s;])\/\/|["'`]$|["'`][^"'`;=(){}]{0,80}[\w.] $/.test(line);
}

function usesIn(code: string, pattern: RegExp): RegExpExecArray[] {
  const isCode = ({ index }: RegExpExecArray) =>
    !isMention(code.slice(Math.max(0, index - LOOK_BACK), index));
  return [...code.matchAll(pattern)].slice(0, MOST_USES).filter(isCode);
}

/** Where a piece of code depends on the old name, as against trying it beside the new one. */
function dependenceIn(code: string, pageHasTools: boolean): number | undefined {
  const uses = usesIn(code, ON_NAVIGATOR);
  const isNeverTested = uses.every(({ index, 0: use }) =>
    /^\s*\.\w/.test(code.slice(index + use.length, index + use.length + 40)),
  );
  const depends = pageHasTools
    ? isNeverTested && !/\bcatch\s*[({]/.test(code)
    : isNeverTested || usesIn(code, ON_DOCUMENT).length === 0;
  return depends ? uses[0]?.index : undefined;
}

/**
 * Finds scripts that need `navigator.modelContext`, in a browser that has only `document.modelContext`.
 * It reads their text, because a trap on `Navigator` for a missing property would show to bot detection.
 */
export function findNavigatorUses(scripts: Script[], { frames, tools }: Page): MissingApiUse[] {
  const runtimes = frames.flatMap(({ runtime }) => runtime ?? []);
  const isMissing =
    runtimes.some(({ api }) => api !== 'none') && !runtimes.some(({ hasNavigatorApi }) => hasNavigatorApi);
  if (!isMissing) return [];
  return scripts
    .filter(({ text }) => text.includes('modelContext'))
    .flatMap((script) =>
      codeRanges(script).flatMap(([start, end]): MissingApiUse[] => {
        const index = dependenceIn(script.text.slice(start, end), tools.length > 0);
        if (index === undefined) return [];
        const lines = script.text.slice(0, start + index).split('\n');
        const source = { url: script.url, line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
        return [{ member: 'navigator.modelContext', source }];
      }),
    );
}
