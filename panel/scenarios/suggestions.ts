import { childOf, isJsonObject, pointerTo } from '../../src/model/json.ts';
import type { StepEdit } from '../../src/scenarios/edit.ts';
import { addressOf } from '../../src/scenarios/find-tool.ts';
import { resultOf } from '../../src/scenarios/judge.ts';
import { suggestPaths } from '../../src/scenarios/suggest-paths.ts';
import { frames, recording, tools } from '../state/recording.ts';

const MOST_SUGGESTIONS = 500;
const LONGEST_RESULT = 500_000;

const some = (texts: (string | undefined)[]) =>
  [...new Set(texts)].filter((text) => text !== undefined).slice(0, MOST_SUGGESTIONS);

export const toolNames = () => some(tools.value.map(({ definition }) => definition.name));

export function frameAddresses({ tool: name }: StepEdit): string[] {
  const namesakes = tools.value.filter(({ definition }) => definition.name === name);
  return some(namesakes.map(({ frame }) => addressOf(frame, frames.value)));
}

export function argumentPaths({ tool: name }: StepEdit): string[] {
  const tool = tools.value.find(({ definition }) => definition.name === name);
  const properties = childOf(tool?.definition.inputSchema, 'properties');
  return isJsonObject(properties) ? some(Object.keys(properties).map((key) => pointerTo('', key))) : [];
}

/** From the latest logged call of the step's tool that ended as the step expects. */
export function resultPaths(step: StepEdit | undefined): string[] {
  const wanted = step?.expect === 'fails' ? 'error' : 'ok';
  const call = recording.value.calls.list.findLast(
    ({ tool, status }) => tool.definition.name === step?.tool && status === wanted,
  );
  return call && (call.returned?.length ?? 0) <= LONGEST_RESULT ? suggestPaths(resultOf(call)) : [];
}
