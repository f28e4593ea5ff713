import type { Recording } from '../recording/recording.ts';
import { notesOn } from '../reports/notes.ts';
import type { Subject } from '../reports/subject.ts';
import { Checker } from '../rules/checker.ts';
import type { Settings } from './settings.ts';
import { validate } from './validate.ts';

/** Checks a recording that no longer changes, with the checker that the panel uses. */
export async function checkRecording(
  name: string,
  recording: Recording,
  settings: Settings,
): Promise<Subject> {
  const checker = new Checker(recording, { rules: settings.rules, validate, schedule: setImmediate });
  await checker.settled();
  const findings = settings.rank(checker.all());
  checker.dispose();
  return { name, tools: recording.tools.list, findings, notes: notesOn(recording.snapshot()) };
}
