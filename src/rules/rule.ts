import type { Call } from '../model/call.ts';
import type { Frame, Tool } from '../model/tool.ts';
import type { Source } from '../protocol/events.ts';
import type { Verdict } from '../schema/verdict.ts';
import type { Example } from './example.ts';

export const SEVERITIES = ['error', 'warning', 'info'] as const;
export type Severity = (typeof SEVERITIES)[number];

/** What a rule says of one fault. All of it is plain text. */
export interface Report {
  message: string;
  /** What to do, in a sentence. */
  fix: string;
  /** The fix as JavaScript, JSON or HTML to copy. */
  code?: string;
  /** Short quotations or facts that the finding rests on. */
  evidence?: string[];
  /** Where this case is milder or worse than the rule's usual severity. */
  severity?: Severity;
  /** Where it is not the tool's registering line. */
  source?: Source;
}

export interface PageReport extends Report {
  /** Absent for a finding of the page as a whole. */
  tool?: Tool;
  /** For a finding about a name that is not a live tool, such as a refused one. */
  toolName?: string;
  frame?: Frame;
  /** The place in `document.forms` of a form that the finding is about. */
  formIndex?: number;
}

/** The live tools and frames. A file of definitions has tools and no frames. */
export interface Page {
  tools: readonly Tool[];
  frames: readonly Frame[];
}

/** A call's arguments and result against the tool's schemas. Absent where there is nothing to validate. */
export interface CallVerdicts {
  args?: Verdict;
  result?: Verdict;
}

interface RuleInfo {
  id: string;
  severity: Severity;
  /** When it fires, as one sentence. */
  summary: string;
  /** Why an agent, or its user, cares. */
  reason: string;
  /** The rule's tests and its entry in docs/rules.md are made from these. */
  examples: { fires: Example[]; passes: Example[] };
}

/** Judges one tool by itself. */
export interface ToolRule extends RuleInfo {
  scope: 'tool';
  check(tool: Tool): Iterable<Report>;
}

/** Compares tools or looks at frames. In a long loop, yield `undefined` to let the checker pause. */
export interface PageRule extends RuleInfo {
  scope: 'page';
  check(page: Page): Iterable<PageReport | undefined>;
}

/** Judges what one call did. It runs again whenever the call changes. */
export interface CallRule extends RuleInfo {
  scope: 'call';
  check(call: Call, verdicts: CallVerdicts): Iterable<Report>;
}

export type Rule = ToolRule | PageRule | CallRule;

export interface Finding extends PageReport {
  rule: string;
  severity: Severity;
  reason: string;
  /** For a finding from behaviour: the call that showed it. */
  call?: Call;
}

export function bySeverity(first: Finding, second: Finding): number {
  return SEVERITIES.indexOf(first.severity) - SEVERITIES.indexOf(second.severity);
}
