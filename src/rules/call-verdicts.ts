import { isComplete, type Call } from '../model/call.ts';
import { childOf, parseJson } from '../model/json.ts';
import { unwrapResult } from '../results/unwrap.ts';
import type { Validate } from '../schema/verdict.ts';
import type { CallVerdicts } from './rule.ts';

/** A result passes its `outputSchema` as it is, as MCP's `structuredContent`, or inside its wrappings. */
async function validateResult(call: Call, validate: Validate) {
  const { outputSchema } = call.tool.definition;
  const { returned, returnedType } = call;
  if (outputSchema === undefined || !returned || !isComplete(returned)) return undefined;
  const isJson = returnedType === 'json';
  const asReturned = await validate(outputSchema, isJson ? returned.text : JSON.stringify(returned.text));
  if (asReturned.kind !== 'invalid') return asReturned;
  const { value, wrappings } = unwrapResult(returned.text, isJson);
  if (wrappings.length === 0) return asReturned;
  const structured = childOf(parseJson(returned.text), 'structuredContent');
  return validate(outputSchema, JSON.stringify(structured ?? value));
}

/** Only a success is validated: a tool that refuses bad arguments has done its job. */
export async function validateCall(call: Call, validate: Validate): Promise<CallVerdicts> {
  if (call.status !== 'ok' || call.tool.kind !== 'script') return {};
  const { inputSchema } = call.tool.definition;
  const [args, result] = await Promise.all([
    inputSchema !== undefined && isComplete(call.args) ? validate(inputSchema, call.args.text) : undefined,
    validateResult(call, validate),
  ]);
  return { args, result };
}
