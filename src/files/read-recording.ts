import type { Call } from '../model/call.ts';
import { readDeclaration } from '../model/definition.ts';
import type { Json } from '../model/json.ts';
import type { Frame, Tool } from '../model/tool.ts';
import { Recording } from '../recording/recording.ts';
import { RECORDING_FILE } from './recording-format.ts';
import { checkVersioned } from './versioned.ts';

function entryAt<Entry>(entries: Entry[], index: number, path: string): Entry {
  const entry = entries[index];
  if (entry === undefined) throw new Error(`${path} points to entry ${index}, which is not there.`);
  return entry;
}

/** Reopens an exported recording. Throws one line that says what is wrong with it. */
export function readRecording(json: Json): Recording {
  const file = checkVersioned(json, RECORDING_FILE);
  const frames = file.frames.map(({ isOpen, ...frame }, index): Frame => ({
    ...frame,
    key: `frame-${index}`,
  }));
  const tools = file.tools.map(({ isLive, declaration, previous, frame, ...tool }, index): Tool => ({
    ...tool,
    key: `imported-${index}`,
    definition: readDeclaration(declaration),
    previous: previous && readDeclaration(previous),
    frame: entryAt(frames, frame, `tools.${index}.frame`),
  }));
  return Recording.from({
    frames: frames.filter((_, index) => file.frames[index]?.isOpen),
    tools: tools.filter((_, index) => file.tools[index]?.isLive),
    calls: file.calls.map(({ tool, findings, ...call }, index): Call => ({
      ...call,
      id: `imported-${index}`,
      tool: entryAt(tools, tool, `calls.${index}.tool`),
      concluded: findings,
    })),
    changes: file.changes.map((change, index) => ({
      ...change,
      tool: entryAt(tools, change.tool, `changes.${index}.tool`),
    })),
    dropped: file.dropped,
  });
}
