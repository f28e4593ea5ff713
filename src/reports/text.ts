import type { Tool } from '../model/tool.ts';
import type { Finding, Severity } from '../rules/rule.ts';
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

type Style = 'bold' | 'dim' | 'underline' | 'red' | 'yellow' | 'cyan' | 'green';
export type Paint = (style: Style, text: string) => string;

const COLOUR_OF = { error: 'red', warning: 'yellow', info: 'cyan' } as const satisfies Record<
  Severity,
  Style
>;
const UNDER_MESSAGE = ' '.repeat(11);

// Every line starts with a mark of ours: CI systems obey lines that start with "::" or "##".
export function findingLines(finding: Finding, paint: Paint, under?: Tool): string[] {
  const { severity, rule, message, evidence = [], fix, code, source } = finding;
  const name = under ? undefined : toolNameOf(finding);
  const isElsewhere = source && !(under?.source && placeOf(under.source) === placeOf(source));
  const details = [
    ...evidence.map((fact) => `seen: ${safeLine(fact)}`),
    ...(isElsewhere ? [`at: ${safeLine(placeOf(source))}`] : []),
    `fix: ${safeLine(fix)}`,
    ...(code === undefined ? [] : safeLines(code).map((line) => `│ ${line}`)),
  ];
  const label = paint(COLOUR_OF[severity], severity.padEnd(7));
  return [
    `  ${label}  ${safeLine(name ? `${name}: ${message}` : message)}  ${paint('dim', rule)}`,
    ...details.map((line) => UNDER_MESSAGE + paint('dim', line)),
  ];
}

function toolLine(tool: Tool, paint: Paint): string {
  const facts = [
    tool.kind === 'form' && 'form',
    ...hintsOf(tool),
    tool.frame?.isTop === false && `in ${tool.frame.url}`,
    tool.source && placeOf(tool.source),
  ];
  const name = paint('bold', safeLine(tool.definition.name) || '(no name)');
  return `● ${name}  ${paint('dim', safeLine(facts.filter(Boolean).join('  ')))}`.trimEnd();
}

function* subjectLines(subject: Subject, paint: Paint): Generator<string> {
  yield paint('underline', safeLine(subject.name));
  for (const note of subject.notes) yield `  ${paint('bold', 'note')}     ${safeLine(note)}`;
  for (const scenario of subject.scenarios ?? []) {
    const label = scenario.status === 'passed' ? paint('green', 'passed') : paint('red', 'failed');
    yield `  ${label}   ${safeLine(verdictOf(scenario))}`;
  }
  for (const [tool, findings] of findingsByTool(subject)) {
    // What a page registers is news. What a file holds is not.
    if (tool && (tool.frame || findings.length > 0)) yield toolLine(tool, paint);
    for (const finding of findings) yield* findingLines(finding, paint, tool);
  }
  yield '';
}

export function textReport(subjects: readonly Subject[], paint: Paint): string {
  const lines = subjects.flatMap((subject) => [...subjectLines(subject, paint)]);
  return `${lines.join('\n')}\n${paint('bold', summaryOf(subjects))}\n`;
}
