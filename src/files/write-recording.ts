import type { Call, Effect } from '../model/call.ts';
import type { Json } from '../model/json.ts';
import type { ToolDefinition } from '../model/tool.ts';
import type { Declaration, Payload } from '../protocol/events.ts';
import { cutOff } from '../recording/call-events.ts';
import type { Snapshot } from '../recording/recording.ts';
import type { Finding } from '../rules/rule.ts';
import { findSecrets, maskSecrets } from '../text/secrets.ts';
import { RECORDING_FILE } from './recording-format.ts';

type Mask = (text: string) => string;

/** Shorter values, and plain numbers, turn up by chance. */
const TELLING_SECRET = /^(?=.*[^\d.\s]).{6}/s;
const MOST_ECHOES = 20;
/** A payload's text is masked with its payload. The rest are words of ours, which a password may happen to match. */
const LEFT_ALONE = new Set([
  'text',
  'id',
  'kind',
  'status',
  'caller',
  'cause',
  'rule',
  'severity',
  'returnedType',
]);

/** Also masks a secret of the call's where it comes back with nothing to tell it by: "Wrong: hunter22". */
function maskFor({ args, returned }: Call): Mask {
  const found = new Map([args.text, returned?.text ?? ''].map((text) => [text, findSecrets(text)]));
  const secrets = [...found].flatMap(([text, spans]) =>
    spans.map(({ start, end }) => text.slice(start, end)),
  );
  const echoes = [...new Set(secrets)].filter((secret) => TELLING_SECRET.test(secret)).slice(0, MOST_ECHOES);
  return (text) =>
    echoes.reduce((rest, secret) => rest.replaceAll(secret, '[masked]'), maskSecrets(text, found.get(text)));
}

function lineOf(entry: object, mask: Mask = maskSecrets): string {
  return JSON.stringify(entry, (key, value: unknown) => {
    if (typeof value === 'string') return LEFT_ALONE.has(key) ? value : mask(value);
    if (!value || (key !== 'args' && key !== 'returned')) return value;
    // A payload is whole when its text is as long as its `length`, and must stay so.
    const { text, length } = value as Payload;
    const masked = mask(text);
    return { text: masked, length: masked.length + Math.max(0, length - text.length) };
  });
}

function declarationOf({
  inputSchema,
  outputSchema,
  annotations,
  otherKeys,
  ...texts
}: ToolDefinition): Declaration {
  const textOf = (value?: Json) => (value === undefined ? undefined : JSON.stringify(value));
  return {
    ...texts,
    inputSchema: textOf(inputSchema),
    outputSchema: textOf(outputSchema),
    annotations: textOf(annotations),
    otherKeys: textOf(otherKeys),
  };
}

const withoutBodies = (effect: Effect, index: number) =>
  effect.kind === 'request'
    ? { ...effect, id: `${index}`, requestBody: undefined, responseBody: undefined }
    : effect;

function callLine(call: Call, toolIndex: number | undefined, findings: Finding[]): string {
  if (call.status === 'running')
    cutOff(call, 'It was still running when the recording was exported.', Date.now());
  const { id, waiting, concluded, ...kept } = call;
  const entry = {
    ...kept,
    tool: toolIndex,
    effects: call.effects.map(withoutBodies),
    findings: findings.map(({ tool, call, reason, ...report }) => report),
  };
  return lineOf(entry, maskFor(call));
}

const placesOf = <Item>(items: Item[]) => new Map([...new Set(items)].map((item, index) => [item, index]));

function* listOf<Item>(name: string, items: Iterable<Item>, lineFor: (item: Item) => string) {
  yield `,\n"${name}":[\n`;
  let separator = '';
  for (const item of items) {
    yield separator + lineFor(item);
    separator = ',\n';
  }
  yield '\n]';
}

/**
 * A recording as a file, one entry to a line, in pieces between which the reader may pause.
 * `findingsOf` gives what the rules found in a call.
 */
export function* writeRecording(
  snapshot: Snapshot,
  findingsOf: (call: Call) => Finding[],
): Generator<string> {
  // Copied first, since the recording goes on during the pauses.
  const calls = snapshot.calls.map((call) => [{ ...call }, findingsOf(call)] as const);
  const changes = [...snapshot.changes];
  const [liveTools, openFrames] = [snapshot.tools.length, snapshot.frames.length];
  const tools = placesOf([...snapshot.tools, ...[...snapshot.calls, ...changes].map(({ tool }) => tool)]);
  const frames = placesOf([...snapshot.frames, ...[...tools.keys()].flatMap(({ frame }) => frame ?? [])]);

  const { format, version } = RECORDING_FILE;
  yield JSON.stringify({ format, version, dropped: snapshot.dropped }).slice(0, -1);
  yield* listOf('frames', frames, ([{ key, ...frame }, index]) =>
    lineOf({ ...frame, isOpen: index < openFrames }),
  );
  yield* listOf('tools', tools, ([{ key, definition, previous, frame, ...tool }, index]) =>
    lineOf({
      declaration: declarationOf(definition),
      previous: previous && declarationOf(previous),
      ...tool,
      frame: frame && frames.get(frame),
      isLive: index < liveTools,
    }),
  );
  yield* listOf('calls', calls, ([call, findings]) => callLine(call, tools.get(call.tool), findings));
  yield* listOf('changes', changes, (change) => JSON.stringify({ ...change, tool: tools.get(change.tool) }));
  yield '}\n';
}
