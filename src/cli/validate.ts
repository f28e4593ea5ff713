import { createContext, Script } from 'node:vm';
import { LIMITS } from '../protocol/limits.ts';
import type { Validate, Verdict } from '../schema/verdict.ts';

const runTask = new Script('task()');
const context = createContext();

/** `vm` is here for its time limit alone, which stops even a pattern that backtracks. */
export const validate: Validate = async (schema, value, isResult) => {
  const { validateWithAjv } = await import('../schema/ajv-validator.ts');
  context.task = () => validateWithAjv(JSON.stringify(schema), value, isResult);
  try {
    return runTask.runInContext(context, { timeout: LIMITS.validationMs }) as Verdict;
  } catch (error) {
    const isTooSlow = (error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT';
    const reason = isTooSlow
      ? `Validation took longer than the limit of ${LIMITS.validationMs} ms.`
      : String(error);
    return { kind: 'unusable', reason };
  }
};
