import * as v from 'valibot';
import { isDeeperThan, type Json } from '../model/json.ts';
import { LIMITS } from '../protocol/limits.ts';

const MOST_STEPS = 1_000;

const pointer = v.pipe(
  v.string(),
  v.regex(/^(?:\/|$)/, 'A path is empty or starts with a slash, as in "/items/0/id"'),
);
const json: v.GenericSchema<unknown, Json> = v.custom<Json>(
  (value) => value !== undefined && !isDeeperThan(value as Json, LIMITS.schemaDepth),
  `A value is nested at most ${LIMITS.schemaDepth} levels deep`,
);

const ReferenceSchema = v.strictObject({
  /** Where in the arguments the value goes. */
  argument: pointer,
  /** Counts from 1. */
  step: v.pipe(v.number(), v.integer(), v.minValue(1)),
  /** Where in that step's unwrapped result the value is. */
  path: pointer,
});

/** Without `equals`, any value will do. */
const CheckSchema = v.strictObject({ path: pointer, equals: v.optional(json) });

const StepSchema = v.strictObject({
  tool: v.pipe(v.string(), v.nonEmpty('A step names its tool')),
  /** The URL of the frame that owns the tool, which may be relative to the page. Absent for the page itself. */
  frame: v.optional(v.string()),
  args: v.optional(json, () => ({})),
  references: v.optional(v.array(ReferenceSchema)),
  expect: v.optional(v.picklist(['succeeds', 'fails']), 'succeeds'),
  checks: v.optional(v.array(CheckSchema)),
});

export type Step = v.InferOutput<typeof StepSchema>;

const firstToLookAhead = (steps: Step[]) =>
  steps.findIndex(({ references = [] }, index) => references.some(({ step }) => step > index));

export const ScenarioSchema = v.strictObject({
  name: v.pipe(v.string(), v.nonEmpty('A scenario has a name')),
  /** The page that it starts on. */
  url: v.optional(
    v.pipe(
      v.string(),
      v.check(
        (url) => /^(?:https?|file):/i.test(url) && URL.canParse(url),
        'The start page is a whole http, https or file URL',
      ),
    ),
  ),
  steps: v.pipe(
    v.array(StepSchema),
    v.maxLength(MOST_STEPS, `A scenario has at most ${MOST_STEPS} steps`),
    v.check(
      (steps) => firstToLookAhead(steps) < 0,
      ({ input }) =>
        `Step ${firstToLookAhead(input) + 1} takes a value from a step that does not come before it`,
    ),
  ),
});

export type Scenario = v.InferOutput<typeof ScenarioSchema>;
