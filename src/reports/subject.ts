import { declaredHint, HINTS, type Tool } from '../model/tool.ts';
import type { Source } from '../protocol/events.ts';
import { SEVERITIES, type Finding, type Severity } from '../rules/rule.ts';
import { revealInvisible } from '../text/invisible.ts';
import { maskSecrets } from '../text/secrets.ts';

export interface ScenarioResult {
  name: string;
  /** The file that it came from. */
  file: string;
  status: 'passed' | 'failed' | 'aborted';
  steps: { tool: string; status: string; message?: string }[];
}

/** One page or file, as checked. */
export interface Subject {
  /** Its URL or path. */
  name: string;
  tools: readonly Tool[];
  findings: readonly Finding[];
  /** What a reader must know so as not to take the findings for the whole truth. */
  notes: readonly string[];
  scenarios?: readonly ScenarioResult[];
}

const MOST_REMEMBERED = 1_000;
const maskedTexts = new Map<string, string>();

/** Findings repeat each other's words, thousands of times in a large file. */
function revealed(text: string): string {
  if (maskedTexts.size >= MOST_REMEMBERED) maskedTexts.clear();
  const masked = maskedTexts.get(text) ?? revealInvisible(maskSecrets(text).replace(/\r\n?/g, '\n'));
  maskedTexts.set(text, masked);
  return masked;
}

/** Untrusted text for people: secrets masked, nothing hidden, and no line of its own choosing. */
export function safeLine(text: string): string {
  return revealed(text).replace(/[\t\n]+/g, ' ');
}

export function safeLines(text: string): string[] {
  return revealed(text).split('\n');
}

/** JSON that is safe to print: `JSON.stringify` leaves C1 controls and direction overrides as they are. */
export function printableJson(value: unknown, indent = 0): string {
  return JSON.stringify(value, undefined, indent).replace(
    /[\u007F-\u009F\u2028-\u202E\u2066-\u2069]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export const toolNameOf = ({ tool, toolName }: Finding) => tool?.definition.name ?? toolName;
export const placeOf = ({ url, line, column }: Source) => `${url}:${line}:${column}`;
export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** The hints that a tool declares `true`. */
export const hintsOf = ({ definition }: Tool) => HINTS.filter((hint) => declaredHint(definition, hint));

/** Each tool's findings, and under `undefined` those that belong to no listed tool. */
export function findingsByTool({ tools, findings }: Subject): Map<Tool | undefined, Finding[]> {
  const groups = new Map([undefined, ...tools].map((tool) => [tool, [] as Finding[]]));
  for (const finding of findings) (groups.get(finding.tool) ?? groups.get(undefined))?.push(finding);
  return groups;
}

export function countsOf(subjects: readonly Subject[]): Record<'tools' | Severity, number> {
  const counts = { tools: 0, error: 0, warning: 0, info: 0 };
  for (const { tools, findings } of subjects) {
    counts.tools += tools.length;
    for (const { severity } of findings) counts[severity]++;
  }
  return counts;
}

export function verdictOf({ name, status, steps }: ScenarioResult): string {
  if (status === 'passed') return `${name}: ${counted(steps.length, 'step')} passed.`;
  const index = steps.findIndex((step) => step.status !== 'passed');
  return `${name}: step ${index + 1}, ${steps[index]?.tool}, ${status}. ${steps[index]?.message ?? ''}`.trim();
}

export function summaryOf(subjects: readonly Subject[]): string {
  const scenarios = subjects.flatMap((subject) => subject.scenarios ?? []);
  const passed = scenarios.filter(({ status }) => status === 'passed').length;
  const ofScenarios = `${counted(scenarios.length, 'scenario')}: ${passed} passed, ${scenarios.length - passed} failed. `;
  return (scenarios.length > 0 ? ofScenarios : '') + summaryOfTools(subjects);
}

function summaryOfTools(subjects: readonly Subject[]): string {
  const counts = countsOf(subjects);
  const found = SEVERITIES.filter((severity) => counts[severity] > 0).map((severity) =>
    severity === 'info' ? `${counts.info} info` : counted(counts[severity], severity),
  );
  if (counts.tools === 0)
    return found.length > 0 ? `No tools: ${found.join(', ')}.` : 'No tools were checked.';
  return `${counted(counts.tools, 'tool')}: ${found.join(', ') || 'no findings'}.`;
}
