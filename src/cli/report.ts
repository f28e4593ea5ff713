import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import packageJson from '../../package.json' with { type: 'json' };
import { jsonReport } from '../reports/json.ts';
import { markdownReport } from '../reports/markdown.ts';
import { sarifReport } from '../reports/sarif.ts';
import type { Subject } from '../reports/subject.ts';
import { textReport } from '../reports/text.ts';
import type { ReportOptions } from './options.ts';
import { fileError } from './read-file.ts';
import type { Settings } from './settings.ts';
import { EXIT, exitWithAtLeast, paintFor } from './terminal.ts';

async function save(file: string, text: string): Promise<void> {
  try {
    await mkdir(path.dirname(file), { recursive: true });
    await writeFile(file, text);
  } catch (cause) {
    throw fileError(file, cause);
  }
}

/** Prints or saves the findings, and sets the exit status by them. */
export async function report(subjects: Subject[], settings: Settings, options: ReportOptions): Promise<void> {
  const { format, output } = options;
  const formats = {
    text: () => textReport(subjects, paintFor(output === undefined ? process.stdout : {})),
    json: () => jsonReport(subjects),
    markdown: () => markdownReport(subjects),
    sarif: () => sarifReport(subjects, settings.rules, packageJson.version),
  };
  if (subjects.some(({ findings }) => findings.some(settings.fails))) exitWithAtLeast(EXIT.failed);
  process.stdout.write(
    output === undefined ? formats[format]() : textReport(subjects, paintFor(process.stdout)),
  );
  if (output !== undefined) await save(output, formats[format]());
}
