import { readJson } from '../../files/read-json.ts';
import { refuseRounding } from '../../form/json-text.ts';
import type { Call } from '../../model/call.ts';
import { isDeeperThan, parseJson, type Json } from '../../model/json.ts';
import type { Tool } from '../../model/tool.ts';
import { LIMITS } from '../../protocol/limits.ts';
import type { Recording } from '../../recording/recording.ts';
import { findingEntry } from '../../reports/json.ts';
import { printableJson } from '../../reports/subject.ts';
import { findingLines } from '../../reports/text.ts';
import { toolsFor } from '../../scenarios/find-tool.ts';
import { excerpt, showNames } from '../../text/excerpt.ts';
import { revealInvisible } from '../../text/invisible.ts';
import { urlOf, withBrowser } from '../browser.ts';
import { callTool, checkTab, requireApi } from '../page-work.ts';
import type { PageOptions, RuleOptions } from '../options.ts';
import { fileError, readFileWith } from '../read-file.ts';
import { readSettings } from '../settings.ts';
import type { Tab } from '../tab/tab.ts';
import { EXIT, exitWithAtLeast, paintFor, tell } from '../terminal.ts';
import { validate } from '../validate.ts';

interface RunOptions extends PageOptions, RuleOptions {
  args: string;
  frame?: string;
  force?: boolean;
  format: 'text' | 'json';
}

const MOST_NAMES = 100;

function parseArguments(text: string): Json {
  const args = readJson(text);
  refuseRounding(text);
  if (isDeeperThan(args, LIMITS.schemaDepth))
    throw new Error(`It nests deeper than ${LIMITS.schemaDepth} levels.`);
  return args;
}

function readArguments(option: string): Promise<Json> | Json {
  if (option.startsWith('@')) return readFileWith(option.slice(1), parseArguments);
  try {
    return parseArguments(option);
  } catch (cause) {
    throw fileError('--args', cause);
  }
}

/** The page's own tool goes before a frame's. Between frames the user must choose. */
function findTool(recording: Recording, name: string, frame: string | undefined): Tool {
  const { list } = recording.tools;
  const namesakes = list.filter(({ definition }) => definition.name === name);
  const addressed = toolsFor(recording, { tool: name, frame });
  const [tool, ...others] = addressed.length > 0 || frame !== undefined ? addressed : namesakes;
  if (tool && others.length === 0) return tool;
  if (namesakes.length > 0) {
    const frames = showNames(namesakes.map((namesake) => namesake.frame?.url ?? ''));
    throw new Error(`"${name}" is in ${frames}. Choose one frame with --frame.`);
  }
  const names = list.slice(0, MOST_NAMES).map(({ definition }) => excerpt(definition.name));
  if (list.length > MOST_NAMES) names.push(`and ${list.length - MOST_NAMES} more`);
  throw new Error(`There is no tool "${name}". The page has ${names.join(', ') || 'no tools'}.`);
}

async function refuseInvalid({ definition: { inputSchema } }: Tool, args: Json): Promise<void> {
  const verdict = inputSchema === undefined ? undefined : await validate(inputSchema, JSON.stringify(args));
  if (verdict?.kind === 'unusable') tell(`The arguments are not validated. ${verdict.reason}`);
  if (verdict?.kind !== 'invalid') return;
  const problems = verdict.problems.map(({ message }) => message).join(' ');
  throw new Error(`The arguments are invalid. ${problems} With --force they are sent anyway.`);
}

function resultOf({ returned, returnedType }: Call): Json | undefined {
  if (!returned || returnedType === 'undefined') return undefined;
  const value = returnedType === 'json' ? parseJson(returned.text) : undefined;
  return value === undefined || isDeeperThan(value, LIMITS.schemaDepth) ? returned.text : value;
}

function printResult(call: Call): void {
  const result = resultOf(call);
  if (call.destination !== undefined) tell(`The form led to ${call.destination}`);
  if (call.returned && call.returned.text.length < call.returned.length) tell('The result is cut short.');
  if (result === undefined) return call.status === 'ok' ? tell('The tool returned nothing.') : undefined;
  process.stdout.write(
    `${typeof result === 'string' ? revealInvisible(result) : printableJson(result, 2)}\n`,
  );
}

export async function run(address: string, name: string, options: RunOptions): Promise<void> {
  const url = urlOf(address);
  const args = await readArguments(options.args);
  const settings = await readSettings(options);

  const use = async (tab: Tab) => {
    requireApi(tab);
    const tool = findTool(tab.recording, name, options.frame);
    if (!options.force) await refuseInvalid(tool, args);
    if (!tool.frame?.isTop) tell(`Running it in the frame ${tool.frame?.url}`);
    if (tool.kind === 'form' && !tool.autoSubmit)
      tell('This form waits for a person to submit it. See --headed.');
    const { status, message, call } = await tab.observe(() =>
      callTool(tab, tool, args, { timeoutMs: options.timeout }),
    );
    if (!call) throw new Error(message);
    const checked = await checkTab(url, tab, settings);
    const findings = checked.findings.filter((finding) => finding.call === call);
    if (status !== 'passed' || findings.some(settings.fails)) exitWithAtLeast(EXIT.failed);
    return { call, findings, error: status === 'passed' ? undefined : (message ?? 'The call was aborted.') };
  };
  const { call, findings, error } = await withBrowser(options, (withTab) => withTab(url, use));

  if (error) tell(error);
  if (options.format === 'json') {
    const { status, failure, destination } = call;
    const outcome = {
      tool: name,
      status,
      result: resultOf(call),
      error: failure?.message ?? error,
      destination,
    };
    process.stdout.write(`${printableJson({ ...outcome, findings: findings.map(findingEntry) })}\n`);
    return;
  }
  printResult(call);
  const lines = findings.flatMap((finding) => findingLines(finding, paintFor(process.stderr), finding.tool));
  process.stderr.write(lines.map((line) => `${line}\n`).join(''));
}
