import type { Call } from '../model/call.ts';
import type { Tool } from '../model/tool.ts';
import {
  bySeverity,
  type CallVerdicts,
  type Finding,
  type Page,
  type PageReport,
  type Rule,
} from './rule.ts';

function findingOf(rule: Rule, report: PageReport, tool = report.tool, call?: Call): Finding {
  // V8 is slow to spread objects of many shapes and then add to them.
  return Object.assign({}, report, {
    rule: rule.id,
    severity: report.severity ?? rule.severity,
    reason: rule.reason,
    source: report.source ?? tool?.source,
    tool,
    call,
  });
}

/** A rule that throws must neither hide the others nor look like a pass. */
function faultOf(rule: Rule, error: unknown, tool?: Tool, call?: Call): Finding {
  return {
    rule: 'rule-failed',
    severity: 'info',
    message: `The rule ${rule.id} could not finish: ${String(error)}`,
    reason: 'This is a fault in WebMCP Inspector. What the rule checks is unchecked here.',
    fix: 'Report it, with the definition of the tool.',
    tool,
    call,
  };
}

function collect(
  rules: readonly Rule[],
  reportsOf: (rule: Rule) => Iterable<PageReport> | false,
  tool: Tool,
  call?: Call,
) {
  const findings: Finding[] = [];
  for (const rule of rules) {
    try {
      const reports = reportsOf(rule);
      if (reports) for (const report of reports) findings.push(findingOf(rule, report, tool, call));
    } catch (error) {
      findings.push(faultOf(rule, error, tool, call));
    }
  }
  return findings.sort(bySeverity);
}

export function checkTool(rules: readonly Rule[], tool: Tool): Finding[] {
  return collect(rules, (rule) => rule.scope === 'tool' && rule.check(tool), tool);
}

export function checkCall(rules: readonly Rule[], call: Call, verdicts: CallVerdicts): Finding[] {
  const reportsOf = (rule: Rule) =>
    rule.scope === 'call' &&
    (call.concluded?.filter((report) => report.rule === rule.id) ?? rule.check(call, verdicts));
  return collect(rules, reportsOf, call.tool, call);
}

/** Yields `undefined` wherever the caller may pause. */
export function* checkPage(rules: readonly Rule[], page: Page): Generator<Finding | undefined> {
  for (const rule of rules) {
    if (rule.scope !== 'page') continue;
    try {
      for (const report of rule.check(page)) yield report && findingOf(rule, report);
    } catch (error) {
      yield faultOf(rule, error);
    }
    yield undefined;
  }
}
