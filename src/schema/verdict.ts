import type { Json } from '../model/json.ts';

export interface ValueProblem {
  /** The JSON pointer of the field, also for a required one that is missing. */
  pointer: string;
  /** A sentence that names the field. */
  message: string;
}

export type Verdict =
  | { kind: 'valid' }
  | { kind: 'invalid'; problems: ValueProblem[] }
  /** The schema does not compile, or took too long. */
  | { kind: 'unusable'; reason: string };

/**
 * A page's schema is a program, so each host runs it where it can be stopped. `value` is JSON text.
 * A result also passes as MCP's `structuredContent`, or inside its wrappings.
 */
export type Validate = (schema: Json, value: string, isResult?: boolean) => Promise<Verdict>;
