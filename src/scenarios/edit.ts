import * as v from 'valibot';
import { faultIn } from '../form/json-text.ts';
import type { Call } from '../model/call.ts';
import { isDeeperThan, type Json } from '../model/json.ts';
import type { Frame } from '../model/tool.ts';
import { LIMITS } from '../protocol/limits.ts';
import { addressOf } from './find-tool.ts';
import { ScenarioSchema, type Scenario, type Step } from './scenario.ts';

/** A step as it is typed, right or wrong. References name steps by key, so that steps can be moved. */
export interface StepEdit {
  key: string;
  tool: string;
  frame: string;
  args: string;
  references: { argument: string; stepKey: string; path: string }[];
  expect: Step['expect'];
  /** An empty `equals` takes any value. */
  checks: { path: string; equals: string }[];
}

export interface ScenarioEdit {
  name: string;
  url: string;
  steps: StepEdit[];
}

export function newStep(start: Partial<StepEdit>): StepEdit {
  const key = crypto.randomUUID();
  return { key, tool: '', frame: '', args: '{}', references: [], expect: 'succeeds', checks: [], ...start };
}

export function stepOfCall({ tool, args, status }: Call, frames: readonly Frame[]): StepEdit {
  const expect = status === 'error' ? 'fails' : 'succeeds';
  return newStep({
    tool: tool.definition.name,
    frame: addressOf(tool.frame, frames) ?? '',
    args: args.text,
    expect,
  });
}

export function editOf({ name, url = '', steps }: Scenario): ScenarioEdit {
  const edits = steps.map(({ tool, frame = '', args, references = [], expect, checks = [] }, index) => ({
    key: `${index + 1}`,
    tool,
    frame,
    args: JSON.stringify(args, undefined, 2),
    references: references.map(({ argument, step, path }) => ({ argument, stepKey: `${step}`, path })),
    expect,
    checks: checks.map(({ path, equals }) => ({
      path,
      equals: equals === undefined ? '' : JSON.stringify(equals),
    })),
  }));
  return { name, url, steps: edits };
}

function valueOf(text: string, what: string): Json {
  const fault = faultIn(text);
  if (fault) throw new Error(`${what}: ${fault.message}`);
  const value = JSON.parse(text) as Json;
  if (isDeeperThan(value, LIMITS.schemaDepth)) throw new Error(`${what}: This is nested too deeply.`);
  return value;
}

function stepOf(edit: StepEdit, index: number, all: StepEdit[]): Step {
  const name = `Step ${index + 1}`;
  const references = edit.references.map(({ argument, stepKey, path }) => {
    const step = all.findIndex(({ key }) => key === stepKey) + 1;
    if (step === 0) throw new Error(`${name} takes a value from a step that was removed.`);
    return { argument, step, path };
  });
  const checks = edit.checks.map(({ path, equals }) =>
    equals.trim() ? { path, equals: valueOf(equals, `${name}, expected value`) } : { path },
  );
  const args = valueOf(edit.args, `${name}, arguments`);
  return {
    tool: edit.tool,
    frame: edit.frame.trim() || undefined,
    args,
    references,
    expect: edit.expect,
    checks,
  };
}

/** Throws the first thing that is wrong, in words for the person who typed it. */
export function scenarioOf({ name, url, steps }: ScenarioEdit): Scenario {
  const scenario = { name: name.trim(), url: url.trim() || undefined, steps: steps.map(stepOf) };
  const { issues } = v.safeParse(ScenarioSchema, scenario, { abortEarly: true });
  if (!issues) return scenario;
  const index = issues[0].path?.[1]?.key;
  throw new Error(`${typeof index === 'number' ? `Step ${index + 1}: ` : ''}${issues[0].message}.`);
}
