import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { withoutOtherBranches } from '../../src/form/branch-problems.ts';
import { rootOf, shapeOfArguments } from '../../src/form/shape.ts';
import type { Json } from '../../src/model/json.ts';
import type { Tool } from '../../src/model/tool.ts';
import { schemaInvalid } from '../../src/rules/schemas/schema-invalid.ts';
import type { Verdict } from '../../src/schema/verdict.ts';
import { createValidator } from '../host/validator.ts';

const validate = createValidator();

/** A tool's input schema, as the runner knows it. */
export interface Contract {
  schema: Json | undefined;
  /** Why arguments cannot be held to it. */
  fault: string | undefined;
}

/** The same object for as long as the schema says the same, however often its tool is registered again. */
export function useContract(tool: Tool): Contract {
  const { inputSchema: schema, schemaProblem } = tool.definition;
  const text = useMemo(() => JSON.stringify(schema), [schema]);
  return useMemo(
    () => ({ schema, fault: [...schemaInvalid.check(tool)][0]?.message }),
    [text, schemaProblem],
  );
}

async function judge(schema: Json, text: string): Promise<Verdict> {
  const verdict = await validate(schema, text);
  if (verdict.kind !== 'invalid') return verdict;
  const shape = shapeOfArguments(rootOf(schema));
  return { ...verdict, problems: withoutOtherBranches(shape, JSON.parse(text) as Json, verdict.problems) };
}

let last: { contract: Contract; text: string; verdict: Promise<Verdict> } | undefined;

export async function verdictOn(contract: Contract, text: string): Promise<Verdict> {
  if (contract.fault !== undefined) return { kind: 'unusable', reason: contract.fault };
  if (contract.schema === undefined) return { kind: 'valid' };
  if (last?.contract !== contract || last.text !== text) {
    last = { contract, text, verdict: judge(contract.schema, text) };
  }
  return last.verdict;
}

/** The latest verdict, which may be a keystroke behind. Texts typed while the validator is busy are skipped. */
export function useVerdict(contract: Contract, text: string | undefined): Verdict | undefined {
  const [verdict, setVerdict] = useState<Verdict>();
  useLayoutEffect(() => {
    let isCurrent = true;
    const refresh = async (json: string) => {
      await last?.verdict;
      const next = isCurrent ? await verdictOn(contract, json) : undefined;
      if (isCurrent) setVerdict(next);
    };
    if (text !== undefined) void refresh(text);
    return () => void (isCurrent = false);
  }, [contract, text]);
  return verdict;
}
