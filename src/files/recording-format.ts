import * as v from 'valibot';
import {
  FailureSchema,
  PageEffectSchema,
  PageEventSchema,
  RuntimeSchema,
  SourceSchema,
} from '../protocol/events.ts';
import { LIMITS } from '../protocol/limits.ts';
import { SEVERITIES } from '../rules/rule.ts';

const [ToolAdded, CallStarted, CallEnded] = PageEventSchema.options;
const { at, declaration } = ToolAdded.entries;
const text = v.string();
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const source = v.optional(SourceSchema);

const listOf = <Item extends v.GenericSchema>(item: Item, most: number) =>
  v.pipe(v.array(item), v.maxLength(most, `The limit is ${most} entries`));

const FrameEntry = v.object({
  url: text,
  origin: text,
  isTop: v.boolean(),
  isOpen: v.boolean(),
  runtime: v.optional(RuntimeSchema),
  refusals: listOf(v.object({ at, name: text, error: FailureSchema, source }), LIMITS.refusalsPerFrame),
  incompleteForms: v.array(
    v.object({ index: count, name: text, missing: v.picklist(['toolname', 'tooldescription']) }),
  ),
  missingApiUses: v.array(
    v.object({
      member: v.picklist(['unregisterTool', 'provideContext', 'clearContext', 'navigator.modelContext']),
      source,
    }),
  ),
});

const ToolEntry = v.object({
  ...v.omit(ToolAdded, ['type', 'id', 'at']).entries,
  /** A place in `frames`. */
  frame: count,
  isLive: v.boolean(),
  previous: v.optional(declaration),
  droppedHints: v.optional(v.array(text)),
});

/** With no body, of the request or of the response. */
const RequestEntry = v.object({
  kind: v.literal('request'),
  id: text,
  at,
  endedAt: v.optional(at),
  method: text,
  url: text,
  status: v.number(),
  error: v.optional(text),
  resourceType: text,
});

const FindingEntry = v.object({
  rule: text,
  severity: v.picklist(SEVERITIES),
  message: text,
  fix: text,
  code: v.optional(text),
  evidence: v.optional(v.array(text)),
  source,
});

const CallEntry = v.object({
  ...v.omit(CallEnded, ['type', 'id', 'at']).entries,
  sequence: count,
  /** A place in `tools`. */
  tool: count,
  caller: v.picklist(['inspector', 'page', 'agent']),
  args: CallStarted.entries.args,
  status: v.picklist(['ok', 'error', 'aborted']),
  startedAt: at,
  endedAt: v.optional(at),
  abortedAt: v.optional(at),
  hasSignal: v.optional(v.boolean()),
  destination: v.optional(text),
  failure: v.optional(
    v.object({
      name: text,
      message: text,
      stack: v.optional(text),
      cause: v.picklist(['thrown', 'envelope', 'runtime', 'cut-off']),
      retryable: v.optional(v.boolean()),
    }),
  ),
  effects: listOf(v.variant('kind', [RequestEntry, PageEffectSchema]), LIMITS.effectsPerCall),
  droppedEffects: v.optional(count),
  findings: v.array(FindingEntry),
});

const ChangeEntry = v.object({
  sequence: count,
  at,
  change: v.picklist(['added', 'removed', 'changed']),
  tool: count,
});

export const RECORDING_FILE = {
  format: 'webmcp-inspector-recording',
  version: 1,
  schema: v.object({
    frames: v.array(FrameEntry),
    tools: listOf(ToolEntry, LIMITS.toolsPerPage + LIMITS.callsKept + LIMITS.changesKept),
    calls: v.array(CallEntry),
    changes: listOf(ChangeEntry, LIMITS.changesKept),
    dropped: v.object({ tools: count, calls: count, changes: count, events: count }),
  }),
};
