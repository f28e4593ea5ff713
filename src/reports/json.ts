import type { Finding } from '../rules/rule.ts';
import { maskSecrets } from '../text/secrets.ts';
import { countsOf, printableJson, toolNameOf, type Subject } from './subject.ts';

export const REPORT_FILE = { format: 'webmcp-inspector-report', version: 1 };

export function findingEntry(finding: Finding) {
  const { rule, severity, message, evidence, reason, fix, code, source } = finding;
  return { rule, severity, tool: toolNameOf(finding) ?? null, message, evidence, reason, fix, code, source };
}

export function jsonReport(subjects: readonly Subject[]): string {
  const report = {
    ...REPORT_FILE,
    summary: countsOf(subjects),
    scenarios: subjects.flatMap(({ name, scenarios = [] }) =>
      scenarios.map((one) => ({ ...one, target: name })),
    ),
    notes: subjects.flatMap(({ name, notes }) => notes.map((message) => ({ message, target: name }))),
    tools: subjects.flatMap(({ name: target, tools }) =>
      tools.map(({ definition, kind, frame, source }) => {
        const { name, title, description, inputSchema, outputSchema, annotations } = definition;
        const place = { kind, frame: frame?.url, source, target };
        return { name, title, description, inputSchema, outputSchema, annotations, ...place };
      }),
    ),
    findings: subjects.flatMap(({ name, findings }) =>
      findings.map((finding) => ({ ...findingEntry(finding), target: name })),
    ),
  };
  return `${maskSecrets(printableJson(report))}\n`;
}
