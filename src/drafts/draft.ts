import * as v from 'valibot';

const DraftSchema = v.object({
  createdAt: v.number(),
  name: v.string(),
  title: v.string(),
  // The description is composed of these.
  does: v.string(),
  callWhen: v.string(),
  prerequisites: v.string(),
  limitations: v.string(),
  effectKind: v.picklist(['unstated', 'none', 'reversible', 'irreversible']),
  sideEffects: v.string(),
  /** What the author decided. A hint that is not here follows the suggestion. */
  annotations: v.record(v.string(), v.boolean()),
  // JSON as typed, so that half-written text is kept too. A blank schema is no schema.
  inputSchema: v.string(),
  outputSchema: v.string(),
  sampleResult: v.string(),
});

/** A tool that is being designed. */
export type Draft = v.InferOutput<typeof DraftSchema>;

export const DRAFT_FORMAT = { name: 'draft', version: 1, schema: DraftSchema };
