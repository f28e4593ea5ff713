import { effect, signal } from '@preact/signals';
import type { Design } from '../../src/drafts/design.ts';
import type { Frame, Refusal, Tool } from '../../src/model/tool.ts';
import { nameInvalid } from '../../src/rules/naming/name-invalid.ts';
import { inspector, revisions } from '../state/recording.ts';
import { drafts } from './store.ts';

/** What was last sent to a page for one draft. */
interface Launch {
  frame: Frame;
  name: string;
  content: string;
  refusalBefore?: Refusal;
}

const launches = signal<ReadonlyMap<string, Launch>>(new Map());

const contentOf = ({ definition, sampleResult }: Design) => JSON.stringify([definition, sampleResult]);

function toolNamed(frame: Frame, name: string): Tool | undefined {
  void revisions.page.value;
  return inspector.recording.tools.list.find((tool) => tool.frame === frame && tool.definition.name === name);
}

export function liveStateOf(
  id: string,
  design: Design,
): { tool?: Tool; isOutdated?: boolean; refusal?: Refusal } {
  const launch = launches.value.get(id);
  if (!launch) return {};
  const tool = toolNamed(launch.frame, launch.name);
  const isOutdated = launch.content !== contentOf(design);
  if (tool?.kind === 'draft') return { tool, isOutdated };
  const refusal = launch.frame.refusals.findLast(({ name }) => name === launch.name);
  return refusal === launch.refusalBefore || isOutdated ? {} : { refusal };
}

/** Why the draft cannot be registered in that frame. A polyfill might let it replace the page's own tool. */
export function obstacleTo(id: string, { definition, problem }: Design, frame: Frame): string | undefined {
  if (problem) return problem;
  if (!definition.name) return 'The draft needs a name.';
  const [badName] = nameInvalid.check({ key: id, kind: 'draft', definition });
  if (badName) return badName.message;
  if (!definition.description) return 'The draft needs to say what it does.';
  const rival = toolNamed(frame, definition.name);
  const launch = launches.peek().get(id);
  const isOwn = rival?.kind === 'draft' && launch?.frame === frame && launch.name === definition.name;
  return rival && !isOwn
    ? `The frame already has a tool named ${definition.name}. Rename the draft to try it.`
    : undefined;
}

export function withdraw(id: string): void {
  const launch = launches.peek().get(id);
  if (!launch) return;
  inspector.removeDraft(launch.frame, launch.name);
  launches.value = new Map([...launches.peek()].filter(([other]) => other !== id));
}

/** A draft is live in one frame at a time. */
export function goLive(id: string, design: Design, frame: Frame): void {
  const { name } = design.definition;
  withdraw(id);
  const refusalBefore = frame.refusals.findLast((refusal) => refusal.name === name);
  // A launch that the page refused must not later pass for this one.
  const others = [...launches.peek()].filter(([, other]) => other.frame !== frame || other.name !== name);
  launches.value = new Map(others).set(id, { frame, name, content: contentOf(design), refusalBefore });
  inspector.addDraft(frame, design.definition, design.sampleResult);
}

// A draft that is deleted, here or in another window, leaves the page too.
effect(() => {
  for (const id of launches.value.keys()) if (!drafts.value.has(id)) withdraw(id);
});
