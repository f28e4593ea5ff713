import type { RequestEffect } from '../model/call.ts';
import { readRequest, type ReadRequest } from './read-request.ts';
import { byAnalytics } from './signs/analytics.ts';
import { byAnswer, byChangeInAnswer } from './signs/answer.ts';
import { byOperation } from './signs/operation.ts';
import { byPathNoun, byPathVerb } from './signs/path.ts';
import { byQuery } from './signs/query.ts';

export interface RequestClass {
  kind: 'write' | 'read' | 'analytics' | 'unclear';
  /** A clause for people: "it is a GraphQL mutation". */
  because: string;
}

export type Sign = (request: ReadRequest) => RequestClass | undefined;

/** What tells what a POST is for, the surest first. */
const POST_SIGNS: Sign[] = [
  byAnalytics,
  byOperation,
  byPathVerb,
  byChangeInAnswer,
  byQuery,
  byPathNoun,
  byAnswer,
];
const WRITING_METHODS = new Set(['PUT', 'PATCH', 'DELETE']);

function classify(effect: RequestEffect): RequestClass {
  const method = effect.method.toUpperCase();
  if (WRITING_METHODS.has(method)) return { kind: 'write', because: `${method} changes what it is sent to` };
  if (effect.resourceType === 'preflight') return { kind: 'read', because: 'it is a CORS preflight' };
  const request = readRequest(effect);
  if (method !== 'POST') {
    const operation = request.graphQl.some(({ type }) => type === 'mutation')
      ? byOperation(request)
      : undefined;
    return operation ?? { kind: 'read', because: `${method} only asks` };
  }
  for (const sign of POST_SIGNS) {
    const verdict = sign(request);
    if (verdict) return verdict;
  }
  return { kind: 'unclear', because: 'neither its path, its body nor its answer says what it does' };
}

const classified = new WeakMap<RequestEffect, { asOf: string; verdict: RequestClass }>();

/** What a request is for, judged from its method, address, body and answer. */
export function classifyRequest(request: RequestEffect): RequestClass {
  // A request that is under way may be completed in place.
  const asOf = `${request.status} ${request.requestBody?.length} ${request.responseBody?.length}`;
  let known = classified.get(request);
  if (known?.asOf !== asOf) classified.set(request, (known = { asOf, verdict: classify(request) }));
  return known.verdict;
}
