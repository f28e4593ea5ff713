import { readJson } from '../../src/files/read-json.ts';
import { readRecording } from '../../src/files/read-recording.ts';
import { refuseOversized } from '../../src/files/size.ts';
import { writeToolList } from '../../src/files/tool-list.ts';
import { writeRecording } from '../../src/files/write-recording.ts';
import { writeMarkdown } from '../../src/reports/markdown.ts';
import { notesOn } from '../../src/reports/notes.ts';
import { counted } from '../../src/reports/subject.ts';
import { downloadFile } from '../host/files.ts';
import { undismissed, watchChecker } from '../state/findings.ts';
import { afterDrawing, imported, recording, topFrame } from '../state/recording.ts';

const SLICE_MS = 20;

/** Lets the panel draw while a long file is written. */
async function gather(pieces: Iterable<string>): Promise<Blob> {
  const parts: Blob[] = [];
  let slice = '';
  let deadline = performance.now() + SLICE_MS;
  for (const piece of pieces) {
    slice += piece;
    if (performance.now() < deadline) continue;
    parts.push(new Blob([slice]));
    slice = '';
    await afterDrawing(() => undefined);
    deadline = performance.now() + SLICE_MS;
  }
  return new Blob([...parts, slice]);
}

/** Named for the page that it is of, even if that navigates while the file is written. */
async function download(kind: string, pieces: Iterable<string>): Promise<void> {
  const host = URL.parse(topFrame.value?.url ?? '')?.hostname || 'page';
  const file = await gather(pieces);
  // A file that could not be opened again would be of no use.
  if (kind === 'recording.json') refuseOversized(file.size);
  downloadFile(`${host}-webmcp-${kind}`, file);
}

/** An export must not hold fewer findings than the panel is about to show. */
async function settledChecker() {
  const checker = watchChecker();
  if (!checker) throw new Error('The rules are still loading. Try again.');
  await checker.settled();
  return checker;
}

export async function exportTools(): Promise<void> {
  await download('tools.json', writeToolList(recording.value.tools.list, topFrame.value?.url));
}

export async function exportFindings(): Promise<void> {
  const all = (await settledChecker()).all();
  const findings = undismissed(all);
  const snapshot = recording.value.snapshot();
  const notes = notesOn(snapshot);
  if (findings.length < all.length)
    notes.push(`Left out: ${counted(all.length - findings.length, 'dismissed finding')}.`);
  const name = topFrame.value?.url ?? 'No page';
  await download('findings.md', writeMarkdown([{ name, tools: [...snapshot.tools], findings, notes }]));
}

export async function exportRecording(): Promise<void> {
  const checker = await settledChecker();
  await download(
    'recording.json',
    writeRecording(recording.value.snapshot(), (call) => checker.ofCall(call)),
  );
}

export function openRecording({ name, text }: { name: string; text: string }): void {
  try {
    imported.value = { fileName: name, recording: readRecording(readJson(text)) };
  } catch (cause) {
    throw new Error(`${name}: ${(cause as Error).message}`, { cause });
  }
}
