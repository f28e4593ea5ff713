import type { Tool } from '../model/tool.ts';
import type { Finding } from '../rules/rule.ts';
import {
  findingsByTool,
  hintsOf,
  placeOf,
  safeLine,
  safeLines,
  summaryOf,
  toolNameOf,
  verdictOf,
  type Subject,
} from './subject.ts';

/** What GitHub would link or notify however it is escaped: addresses, mentions and issue numbers. */
const SELF_LINKING = /((?:https?:\/\/|ftp:\/\/|www\.|@|#(?=\d))[\w.:/?=&%@#+~-]*)/i;
const ENTITIES: Record<string, string> = { '<': '&lt;', '>': '&gt;', '&': '&amp;' };

const escape = (text: string) =>
  text.replace(/[\\`*[\]()#!|~$<>&]|(?<![a-z\d])_|_(?![a-z\d])/gi, (mark) => ENTITIES[mark] ?? `\\${mark}`);

/** Untrusted text, for a place after the start of a line. */
function inline(text: string): string {
  return safeLine(text)
    .split(SELF_LINKING)
    .map((part, index) => (index % 2 === 1 ? `\`${part}\`` : escape(part)))
    .join('');
}

function codeBlock(code: string): string[] {
  const longestRun = (code.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 2);
  const fence = '`'.repeat(longestRun + 1);
  return ['', ...[fence, ...safeLines(code), fence].map((line) => `  ${line}`), ''];
}

function findingLines(finding: Finding, under?: Tool): string[] {
  const { severity, rule, message, reason, evidence = [], fix, code, source } = finding;
  const name = under ? undefined : toolNameOf(finding);
  return [
    `- **${severity}** \`${rule}\`: ${inline(name ? `${name}: ${message}` : message)}`,
    ...evidence.map((fact) => `  - Seen: ${inline(fact)}`),
    ...(source ? [`  - At: ${inline(placeOf(source))}`] : []),
    `  - Why: ${inline(reason)}`,
    `  - Fix: ${inline(fix)}`,
    ...(code === undefined ? [] : codeBlock(code)),
  ];
}

function* subjectLines(subject: Subject): Generator<string> {
  const groups = findingsByTool(subject);
  yield* ['', `## ${inline(subject.name)}`];
  for (const note of subject.notes) yield* ['', `> Note: ${inline(note)}`];
  for (const scenario of subject.scenarios ?? []) yield* ['', `Scenario ${inline(verdictOf(scenario))}`];
  if (subject.tools.length > 0) yield* ['', '| Tool | Declared hints | Findings |', '| --- | --- | --: |'];
  for (const tool of subject.tools) {
    yield `| ${inline(tool.definition.name)} | ${hintsOf(tool).join(', ')} | ${groups.get(tool)?.length} |`;
  }
  for (const [tool, findings] of groups) {
    if (findings.length > 0) yield* ['', `### ${tool ? inline(tool.definition.name) : 'As a whole'}`, ''];
    for (const finding of findings) yield* findingLines(finding, tool);
  }
}

/** The report in pieces, between which the reader may pause. */
export function* writeMarkdown(subjects: readonly Subject[]): Generator<string> {
  yield `# WebMCP findings\n\n${summaryOf(subjects)}\n`;
  for (const subject of subjects) for (const line of subjectLines(subject)) yield `${line}\n`;
}

export const markdownReport = (subjects: readonly Subject[]) => [...writeMarkdown(subjects)].join('');
