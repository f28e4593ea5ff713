import type { Tool } from '../../src/model/tool.ts';
import { inspector } from '../state/recording.ts';

const LONGEST_WAIT_MS = 1_000;

/**
 * The registration that a frame has under a tool's name right now, which may be newer than the one drawn.
 * It waits a moment for one that is being registered again, and else gives back `tool`, which fails to run.
 */
export function liveVersionOf(tool: Tool): Promise<Tool> {
  const { recording } = inspector;
  const isSame = ({ frame, definition }: Tool) =>
    frame === tool.frame && definition.name === tool.definition.name;
  return new Promise((resolve) => {
    const finish = (found: Tool) => {
      unsubscribe();
      clearTimeout(timer);
      resolve(found);
    };
    const look = () => {
      const found = recording.tools.list.find(isSame);
      if (found) finish(found);
    };
    const unsubscribe = recording.subscribe((change) => {
      // After the whole batch of events, which may remove the tool again.
      if (change.kind === 'tool' && isSame(change.tool)) queueMicrotask(look);
    });
    const timer = setTimeout(finish, LONGEST_WAIT_MS, tool);
    look();
  });
}
