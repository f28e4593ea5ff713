import type { Log, ReportingDescriptor, Result } from 'sarif';
import type { Finding, Rule } from '../rules/rule.ts';
import { maskSecrets } from '../text/secrets.ts';
import {
  printableJson,
  safeLine,
  toolNameOf,
  verdictOf,
  type ScenarioResult,
  type Subject,
} from './subject.ts';

const LEVELS = { error: 'error', warning: 'warning', info: 'note' } as const;

/** In a SARIF message, `[text](target)` is a link. */
const plain = (text: string) => ({ text: safeLine(text).replaceAll('](', '] (') });

/** Browsers leave characters in a URL that a URI reference must not hold. */
function uriOf(place: string): string {
  const encode = (text: string) =>
    encodeURIComponent(new TextDecoder().decode(new TextEncoder().encode(text)));
  const [, origin, rest] = /^([a-z][a-z\d+.-]+:(?:\/\/[\w.:@[\]-]*)?)([^#]*)/i.exec(maskSecrets(place)) ?? [];
  if (origin === undefined || rest === undefined) return place.split(/[\\/]/).map(encode).join('/');
  return origin + rest.replace(/[^\w.~:/?@!$&'()*+,;=%-]+|%(?![\da-f]{2})/gi, encode);
}

function resultOf(finding: Finding, subject: Subject): Result {
  const { rule, severity, message, evidence = [], fix, source, tool, frame } = finding;
  const name = toolNameOf(finding);
  const uri = uriOf(source?.url ?? (tool?.frame ?? frame)?.url ?? subject.name);
  const region = { startLine: source?.line || 1, startColumn: source?.column || 1 };
  const seen = evidence.map((fact) => ` Seen: ${fact.replace(/\.$/, '')}.`).join('');
  return {
    ruleId: rule,
    level: LEVELS[severity],
    message: plain(`${name ? `${name}: ` : ''}${message}${seen} ${fix}`),
    locations: [
      {
        physicalLocation: { artifactLocation: { uri }, region },
        logicalLocations: name ? [{ name: safeLine(name), kind: 'function' }] : undefined,
      },
    ],
  };
}

function failureOf(scenario: ScenarioResult): Result {
  const physicalLocation = { artifactLocation: { uri: uriOf(scenario.file) }, region: { startLine: 1 } };
  const message = plain(verdictOf(scenario));
  return { ruleId: 'scenario-failed', level: 'error', message, locations: [{ physicalLocation }] };
}

function resultsOf(subject: Subject): Result[] {
  const failed = subject.scenarios?.filter(({ status }) => status !== 'passed') ?? [];
  return [...failed.map(failureOf), ...subject.findings.map((finding) => resultOf(finding, subject))];
}

function descriptorOf({ id, severity, summary, reason }: Rule): ReportingDescriptor {
  return {
    id,
    shortDescription: { text: summary },
    fullDescription: { text: reason },
    help: { text: reason },
    defaultConfiguration: { level: LEVELS[severity] },
  };
}

export function sarifReport(subjects: readonly Subject[], rules: readonly Rule[], version: string): string {
  const toolExecutionNotifications = subjects.flatMap(({ name, notes }) =>
    notes.map((note) => ({ level: LEVELS.warning, message: plain(`${name}: ${note}`) })),
  );
  const log: Log = {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'WebMCP Inspector', version, rules: rules.map(descriptorOf) } },
        invocations: [{ executionSuccessful: true, toolExecutionNotifications }],
        columnKind: 'utf16CodeUnits',
        results: subjects.flatMap(resultsOf),
      },
    ],
  };
  return `${printableJson(log)}\n`;
}
