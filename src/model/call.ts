import type { EventOf, Failure, PageEffect, Payload } from '../protocol/events.ts';
import type { Report } from '../rules/rule.ts';
import type { Tool } from './tool.ts';

export type CallStatus = 'running' | 'ok' | 'error' | 'aborted';
export type Caller = 'inspector' | 'page' | 'agent';

/** A request whose initiator stack leads back to a call. It holds no headers, so no cookies. */
export interface RequestEffect {
  kind: 'request';
  /** Tells a later report of the same request from another request. */
  id: string;
  at: number;
  /** Absent while the request is under way. */
  endedAt?: number;
  method: string;
  url: string;
  /** 0 where no response came. */
  status: number;
  /** The network error, such as `net::ERR_ABORTED`. */
  error?: string;
  /** Chrome's resource type in lower case: "fetch", "xhr", "ping", "document", "preflight". */
  resourceType: string;
  requestBody?: string;
  responseBody?: string;
}

export type Effect = RequestEffect | PageEffect;

type Ending = Omit<EventOf<'call-ended'>, 'type' | 'id' | 'at'>;

/** Changed in place as its events arrive. */
export interface Call extends Ending {
  id: string;
  sequence: number;
  tool: Tool;
  /** "agent" also stands for a script in another frame, which looks the same from inside. */
  caller: Caller;
  args: Payload;
  status: CallStatus;
  startedAt: number;
  endedAt?: number;
  abortedAt?: number;
  /** Whether `execute` was given a signal. Absent until the call reaches the tool. */
  hasSignal?: boolean;
  /** A form that is filled in and waits for a person. */
  waiting?: boolean;
  /** Where a submitted form led. */
  destination?: string;
  /** Why the status is "error": what was thrown, what an error envelope says, or what cut the call off. */
  failure?: Failure & { cause: 'thrown' | 'envelope' | 'runtime' | 'cut-off'; retryable?: boolean };
  effects: Effect[];
  droppedEffects?: number;
  /** In a reopened recording: what the rules found while they had the bodies and secrets that an export leaves out. */
  concluded?: (Report & { rule: string })[];
}

export function isComplete(payload: Payload): boolean {
  return payload.text.length >= payload.length;
}

export function payloadOf(text: string): Payload {
  return { text, length: text.length };
}

/** The exact string that the caller gets, or `undefined` where it gets an error or nothing yet. */
export function agentTextOf(call: Call): string | undefined {
  return call.agentError ? undefined : (call.agentText ?? call.returned?.text);
}
