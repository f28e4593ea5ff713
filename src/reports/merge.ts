import { toolIdentity } from '../model/tool.ts';
import { bySeverity, type Finding } from '../rules/rule.ts';
import { toolNameOf, type Subject } from './subject.ts';

/** Two looks at one page as one, since running its tools may replace them. Nothing is listed twice. */
export function mergeSubjects(earlier: Subject, later: Subject): Subject {
  const known = new Map(earlier.tools.map((tool) => [toolIdentity(tool), tool]));
  const keyOf = (finding: Finding) =>
    JSON.stringify([
      finding.rule,
      finding.tool ? toolIdentity(finding.tool) : toolNameOf(finding),
      finding.message,
    ]);
  const found = new Set(earlier.findings.map(keyOf));
  const news = later.findings
    .filter((finding) => !found.has(keyOf(finding)))
    .map((finding) => ({
      ...finding,
      tool: finding.tool && (known.get(toolIdentity(finding.tool)) ?? finding.tool),
    }));
  return {
    name: earlier.name,
    tools: [...earlier.tools, ...later.tools.filter((tool) => !known.has(toolIdentity(tool)))],
    findings: [...earlier.findings, ...news].sort(bySeverity),
    notes: [...new Set([...earlier.notes, ...later.notes])],
    scenarios: [...(earlier.scenarios ?? []), ...(later.scenarios ?? [])],
  };
}
