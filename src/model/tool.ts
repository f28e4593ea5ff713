import type { EventOf, Failure, Runtime, Source } from '../protocol/events.ts';
import { childOf, type Json, type JsonObject } from './json.ts';

export const HINTS = ['readOnlyHint', 'untrustedContentHint', 'consequentialHint'] as const;
export type Hint = (typeof HINTS)[number];

/** A tool as its author wrote it, before a runtime coerced or dropped anything. Never mutated. */
export interface ToolDefinition {
  name: string;
  title?: string;
  description: string;
  inputSchema?: Json;
  outputSchema?: Json;
  annotations?: Json;
  /** Keys beside the standard ones, such as a misplaced hint or `whenToUse`. */
  otherKeys?: JsonObject;
  /** Why `inputSchema` is missing here although the tool has one: not JSON, or past a limit. */
  schemaProblem?: string;
}

export interface Tool {
  /** Unique in a recording. */
  key: string;
  kind: 'script' | 'form' | 'draft' | 'file';
  definition: ToolDefinition;
  /** Absent for a definition from a file. */
  frame?: Frame;
  source?: Source;
  exposedTo?: string[];
  autoSubmit?: boolean;
  /** Read from the runtime's list and not from the registration, so `false` may mean "not stated". */
  listedOnly?: boolean;
  /** Hints declared `true` that the runtime does not pass on. */
  droppedHints?: string[];
  /** The different definition that this name last had in this frame. */
  previous?: ToolDefinition;
}

export interface Refusal {
  at: number;
  name: string;
  error: Failure;
  source?: Source;
}

export interface MissingApiUse {
  member: EventOf<'api-missing'>['uses'][number]['member'] | 'navigator.modelContext';
  source?: Source;
}

/** One document in one frame. Its URL and origin come from the browser, never from the page. */
export interface Frame {
  key: string;
  url: string;
  origin: string;
  isTop: boolean;
  /** Absent until the frame has reported. */
  runtime?: Runtime;
  refusals: Refusal[];
  incompleteForms: EventOf<'incomplete-forms'>['forms'];
  /** Uses of parts of the API that this browser lacks. Working fallbacks are left out. */
  missingApiUses: MissingApiUse[];
}

export interface ToolChange {
  sequence: number;
  at: number;
  change: 'added' | 'removed' | 'changed';
  tool: Tool;
}

/** A hint as the browser reads it (any truthy value is `true`), or `undefined` where it is not stated. */
export function declaredHint(definition: ToolDefinition, hint: Hint): boolean | undefined {
  const value = childOf(definition.annotations, hint);
  return value === undefined ? undefined : Boolean(value);
}

/** What stays the same for a tool when it is registered again or its page reloads. */
export function toolIdentity({ frame, definition }: Tool): string {
  return `${frame?.origin} ${frame?.isTop ? 'top' : frame?.url} ${definition.name}`;
}
