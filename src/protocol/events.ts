import * as v from 'valibot';
import { POLYFILL_MARKS } from './commands.ts';
import { LIMITS } from './limits.ts';

const id = v.pipe(v.string(), v.maxLength(64));
const text = v.pipe(v.string(), v.maxLength(LIMITS.textCharacters));
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
/** Milliseconds since the epoch, within what `Date` can show. */
const at = v.pipe(v.number(), v.minValue(0), v.maxValue(8e15));

export const SourceSchema = v.object({ url: text, line: count, column: count });
export const FailureSchema = v.object({ name: text, message: text, stack: v.optional(text) });
/** A runtime's error, whose stack would show only its insides and ours. */
const ReasonSchema = v.omit(FailureSchema, ['stack']);

export const RuntimeSchema = v.object({
  api: v.picklist(['native', 'polyfill', 'none']),
  /** For people: "Native API, Chrome 156". */
  dialect: text,
  secureContext: v.boolean(),
  hasNavigatorApi: v.boolean(),
  /** The polyfill is the one that the user asked the panel to provide. */
  provided: v.boolean(),
  /** The API was in place before we saw it and lists nothing, so earlier registrations are unknown. */
  missedStart: v.optional(v.boolean()),
});

const ContextSchema = v.object({
  isNative: v.boolean(),
  mark: v.optional(v.picklist(POLYFILL_MARKS)),
  /** It is on `navigator`, not on `document`. */
  isLegacy: v.boolean(),
});

/** JSON values travel as text, so that no depth or key of the page's choosing reaches a recursive reader. */
const DeclarationSchema = v.object({
  name: text,
  title: v.optional(text),
  description: text,
  inputSchema: v.optional(text),
  outputSchema: v.optional(text),
  annotations: v.optional(text),
  otherKeys: v.optional(text),
  /** What `JSON.stringify` threw for `inputSchema`. */
  schemaProblem: v.optional(text),
});

/** The head of a text. Where `length` is greater, `call-text` events bring the rest. */
const PayloadSchema = v.object({ text: v.string(), length: count });

export const PageEffectSchema = v.object({
  kind: v.picklist(['storage', 'cookie', 'navigation']),
  /** "localStorage.setItem", "document.cookie", "push". */
  action: text,
  /** A key, a cookie's name or a URL. Never a stored value. */
  target: text,
  at,
});

/** What the caller got, where that is not the returned text. */
const answer = { agentText: v.optional(text), agentError: v.optional(ReasonSchema) };

export const PageEventSchema = v.variant('type', [
  v.object({
    type: v.literal('tool-added'),
    id,
    at,
    kind: v.picklist(['script', 'form', 'draft']),
    declaration: DeclarationSchema,
    /** Read from the runtime's list and not from the registration, so `false` may mean "not stated". */
    listedOnly: v.optional(v.boolean()),
    source: v.optional(SourceSchema),
    exposedTo: v.optional(v.array(text)),
    autoSubmit: v.optional(v.boolean()),
  }),
  v.object({
    type: v.literal('call-started'),
    id,
    at,
    toolId: id,
    caller: v.picklist(['page', 'agent']),
    args: PayloadSchema,
    hasSignal: v.boolean(),
  }),
  v.object({
    type: v.literal('call-ended'),
    id,
    at,
    returned: v.optional(PayloadSchema),
    returnedType: v.optional(v.picklist(['string', 'json', 'undefined', 'unserialisable'])),
    /** What JSON loses of the result: "Map at /items". */
    lossy: v.optional(v.array(text)),
    thrown: v.optional(FailureSchema),
    ...answer,
  }),
  /** The runtime gave the caller something else than the tool returned. */
  v.object({ type: v.literal('call-answered'), id, ...answer }),
  v.object({ type: v.literal('tool-removed'), id, at }),
  v.object({ type: v.literal('hints-dropped'), id, hints: v.array(id) }),
  v.object({
    type: v.literal('tool-refused'),
    at,
    name: text,
    error: ReasonSchema,
    source: v.optional(SourceSchema),
  }),
  v.object({
    type: v.literal('incomplete-forms'),
    forms: v.array(
      v.object({ index: count, name: text, missing: v.picklist(['toolname', 'tooldescription']) }),
    ),
  }),
  v.object({
    type: v.literal('api-missing'),
    uses: v.array(
      v.object({
        member: v.picklist(['unregisterTool', 'provideContext', 'clearContext']),
        source: v.optional(SourceSchema),
      }),
    ),
  }),
  /** A run that we asked for reached the tool. */
  v.object({ type: v.literal('call-entered'), id, hasSignal: v.boolean() }),
  v.object({ type: v.literal('call-waiting'), id }),
  v.object({ type: v.literal('call-submitted'), id, url: text }),
  v.object({ type: v.literal('call-effect'), id, effect: PageEffectSchema }),
  v.object({ type: v.literal('call-aborted'), id, at }),
  v.object({ type: v.literal('call-text'), id, part: v.picklist(['args', 'returned']), text: v.string() }),
  v.object({ type: v.literal('json-ld'), text }),
  v.object({
    type: v.literal('runtime'),
    contexts: v.pipe(v.array(ContextSchema), v.maxLength(2)),
    userAgent: v.fallback(text, ''),
    ...v.omit(RuntimeSchema, ['api', 'dialect']).entries,
  }),
]);

export type PageEvent = v.InferOutput<typeof PageEventSchema>;
export type EventOf<Type extends PageEvent['type']> = Extract<PageEvent, { type: Type }>;
export type Declaration = v.InferOutput<typeof DeclarationSchema>;
export type Payload = v.InferOutput<typeof PayloadSchema>;
export type Source = v.InferOutput<typeof SourceSchema>;
export type Failure = v.InferOutput<typeof FailureSchema>;
export type Runtime = v.InferOutput<typeof RuntimeSchema>;
export type PageEffect = v.InferOutput<typeof PageEffectSchema>;

const BatchSchema = v.pipe(v.string(), v.parseJson(), v.array(v.unknown()));

/** Reads one message from a page. What is not a well-formed event is counted and skipped. */
export function readBatch(message: unknown): { events: PageEvent[]; unreadable: number } {
  const batch = v.safeParse(BatchSchema, message);
  if (!batch.success) return { events: [], unreadable: 1 };
  const events: PageEvent[] = [];
  for (const item of batch.output) {
    const event = v.safeParse(PageEventSchema, item, { abortEarly: true });
    if (event.success) events.push(event.output);
  }
  return { events, unreadable: batch.output.length - events.length };
}
