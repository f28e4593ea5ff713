import * as v from 'valibot';
import { readVersioned } from '../files/versioned.ts';
import { refuseRounding } from '../form/json-text.ts';
import { ScenarioSchema, type Scenario, type Step } from './scenario.ts';

const FORMAT = { format: 'webmcp-inspector-scenarios', version: 1 };
const schema = v.object({ scenarios: v.array(ScenarioSchema) });

/** Throws an `Error` of one line that says what is wrong, and where. */
export function readScenarioFile(text: string): Scenario[] {
  const { scenarios } = readVersioned(text, { ...FORMAT, schema });
  refuseRounding(text);
  return scenarios;
}

const unlessEmpty = <Item>(items?: Item[]) => (items?.length ? items : undefined);

/** Keys stand in one order, however a step was edited, so that a diff shows only what changed. */
function orderedStep({ tool, frame, args, references, expect, checks }: Step): Step {
  return { tool, frame, args, references: unlessEmpty(references), expect, checks: unlessEmpty(checks) };
}

export function writeScenarioFile(scenarios: readonly Scenario[]): string {
  const ordered = scenarios.map(({ name, url, steps }) => ({ name, url, steps: steps.map(orderedStep) }));
  return `${JSON.stringify({ ...FORMAT, scenarios: ordered }, undefined, 2)}\n`;
}
