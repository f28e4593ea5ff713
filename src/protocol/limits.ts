/** Every bound on what a page can make us hold or do. docs/limits.md lists them for users. */
export const LIMITS = {
  toolsPerPage: 50_000,
  refusalsPerFrame: 1_000,
  callsKept: 200_000,
  /** Arguments and results of all kept calls together. */
  callCharactersKept: 256_000_000,
  changesKept: 100_000,
  /** Of pages that the tab has left. Every load registers its tools again, so these would pile up. */
  earlierChangesKept: 500,
  effectsPerCall: 1_000,
  /** One call's arguments, or its result. */
  payloadCharacters: 32_000_000,
  /** One name, title, description, error message or stack. */
  textCharacters: 2_000_000,
  schemaCharacters: 2_000_000,
  /** Levels of JSON nesting; a level of `properties` takes two. */
  schemaDepth: 256,
  validationMs: 2_000,
  responseBodyCharacters: 1_000_000,
  importBytes: 400_000_000,
} as const;
