import { readDefinitions, readJsonParts } from '../../files/definitions.ts';
import type { Tool } from '../../model/tool.ts';
import type { Subject } from '../../reports/subject.ts';
import { checkPage, checkTool } from '../../rules/run.ts';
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

export async function lint(files: string[], options: ReportOptions): Promise<void> {
  const settings = await readSettings(options);
  const subjects: Subject[] = [];
  for (const file of files) {
    const name = nameOfFile(file);
    const tools = await readFileWith(file, (text) => readDefinitions(readJsonParts(text), name));
    subjects.push(checkDefinitions(name, tools, settings));
  }
  await report(subjects, settings, options);
}
