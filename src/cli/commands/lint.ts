import { readDefinitions, readJsonParts } from '../../files/definitions.ts';
import { readRecording } from '../../files/read-recording.ts';
import { RECORDING_FILE } from '../../files/recording-format.ts';
import { TOOL_LIST_FILE } from '../../files/tool-list.ts';
import { checkVersioned } from '../../files/versioned.ts';
import { childOf } from '../../model/json.ts';
import type { Tool } from '../../model/tool.ts';
import { REPORT_FILE } from '../../reports/json.ts';
import type { Subject } from '../../reports/subject.ts';
import { checkPage, checkTool } from '../../rules/run.ts';
import { checkRecording } from '../check-recording.ts';
import type { ReportOptions } from '../options.ts';
import { nameOfFile, readFileWith } from '../read-file.ts';
import { report } from '../report.ts';
import { readSettings, type Settings } from '../settings.ts';

function checkDefinitions(name: string, tools: Tool[], { rules, rank }: Settings): Subject {
  const findings = [
    ...checkPage(rules, { tools, frames: [] }),
    ...tools.flatMap((tool) => checkTool(rules, tool)),
  ];
  const notes = tools.length === 0 ? ['The file has no tools.'] : [];
  return { name, tools, findings: rank(findings.filter((finding) => finding !== undefined)), notes };
}

function checkFile(text: string, name: string, settings: Settings): Subject | Promise<Subject> {
  const parts = readJsonParts(text);
  const file = parts[0]?.value ?? null;
  const format = childOf(file, 'format');
  if (format === RECORDING_FILE.format) return checkRecording(name, readRecording(file), settings);
  const isReport = format === REPORT_FILE.format;
  if (typeof format === 'string' && format.startsWith('webmcp-inspector-')) {
    checkVersioned(file, { ...TOOL_LIST_FILE, ...(isReport && REPORT_FILE) });
  }
  const tools = readDefinitions(parts, name);
  // A report's further keys say where a tool was found, and are not its author's.
  if (isReport) for (const { definition } of tools) definition.otherKeys = undefined;
  return checkDefinitions(name, tools, settings);
}

export async function lint(files: string[], options: ReportOptions): Promise<void> {
  const settings = await readSettings(options);
  const subjects: Subject[] = [];
  for (const file of files) {
    subjects.push(await readFileWith(file, (text) => checkFile(text, nameOfFile(file), settings)));
  }
  await report(subjects, settings, options);
}
