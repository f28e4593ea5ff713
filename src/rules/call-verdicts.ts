import { isComplete, type Call } from '../model/call.ts';
import type { Validate } from '../schema/verdict.ts';
import type { CallVerdicts } from './rule.ts';

function validateResult(call: Call, validate: Validate) {
  const { outputSchema } = call.tool.definition;
  const { returned, returnedType } = call;
  if (outputSchema === undefined || !returned || !isComplete(returned)) return undefined;
  return validate(
    outputSchema,
    returnedType === 'json' ? returned.text : JSON.stringify(returned.text),
    true,
  );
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
