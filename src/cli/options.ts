import { InvalidArgumentError, Option, type Command } from 'commander';

export const CONFIG_FILE = 'webmcp-inspector.json';
export const DEFAULT_TIMEOUT_MS = 30_000;
export const THRESHOLDS = ['error', 'warning', 'info', 'never'] as const;
const FORMATS = ['text', 'json', 'markdown', 'sarif'] as const;
/** `setTimeout` fires at once for anything longer. */
const LONGEST_MS = 2 ** 31 - 1;

export interface RuleOptions {
  failOn?: (typeof THRESHOLDS)[number];
  rule?: string[];
  config?: string;
}

export interface ReportOptions extends RuleOptions {
  format: (typeof FORMATS)[number];
  output?: string;
}

export interface LaunchOptions {
  profile?: string;
  browserArg?: string[];
}

export interface PageOptions extends LaunchOptions {
  connect?: string;
  headed?: boolean;
  timeout: number;
  wait: number;
}

export const repeated = (value: string, earlier: string[] = []) => [...earlier, value];

function milliseconds(text: string): number {
  const [, amount, unit] = /^(\d+(?:\.\d+)?)(ms|s)?$/.exec(text) ?? [];
  if (amount === undefined) throw new InvalidArgumentError('Give milliseconds, or seconds as in "30s".');
  return Math.min(Number(amount) * (unit === 's' ? 1000 : 1), LONGEST_MS);
}

export function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('Give a whole number.');
  return Number(text);
}

export function addRuleOptions(command: Command, formats: readonly string[]): Command {
  const failOn = new Option('--fail-on <severity>', 'exit with 1 for findings this grave (default: error)');
  return command
    .addOption(new Option('-f, --format <format>', 'what to print').choices(formats).default('text'))
    .addOption(failOn.choices(THRESHOLDS))
    .option('--rule <id=level>', 'set a rule to off, info, warning or error (repeatable)', repeated)
    .option('--config <file>', `read settings from this file (default: ${CONFIG_FILE}, if there is one)`);
}

export function addReportOptions(command: Command): Command {
  return addRuleOptions(command, FORMATS).option(
    '-o, --output <file>',
    'write the report to a file, and its text form to stdout',
  );
}

export function addLaunchOptions(command: Command): Command {
  return command
    .option('--profile <folder>', 'keep cookies and logins in this browser profile')
    .option('--browser-arg <flag>', 'pass a flag to the browser (repeatable)', repeated);
}

export function addPageOptions(command: Command): Command {
  const connect = new Option('--connect <address>', 'use a running browser, such as http://localhost:9222');
  return addLaunchOptions(command)
    .addOption(connect.conflicts(['profile', 'browserArg', 'headed']))
    .option('--headed', "show the browser's window")
    .option(
      '--timeout <ms>',
      'the longest that a page may take to load, or a call to end',
      milliseconds,
      DEFAULT_TIMEOUT_MS,
    )
    .option('--wait <ms>', 'wait at least this long for tools after a page has loaded', milliseconds, 0);
}
