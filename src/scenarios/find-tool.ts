import type { Frame, Tool } from '../model/tool.ts';
import type { Recording } from '../recording/recording.ts';
import type { Step } from './scenario.ts';

function isFrameAt(frame: Frame, address: string | undefined, top: Frame | undefined): boolean {
  if (address === undefined || frame.isTop) return address === undefined && frame.isTop;
  const wanted = URL.parse(address, top?.url);
  const actual = URL.parse(frame.url);
  if (!wanted || !actual) return false;
  actual.hash = wanted.hash = '';
  if (!wanted.search) actual.search = '';
  return actual.href === wanted.href;
}

/** The live tools that a step can mean. A namesake in another frame is never one: it would get the arguments. */
export function toolsFor({ tools, frames }: Recording, step: Pick<Step, 'tool' | 'frame'>): Tool[] {
  const top = frames.find((frame) => frame.isTop);
  return tools.list.filter(
    ({ definition, frame }) => definition.name === step.tool && frame && isFrameAt(frame, step.frame, top),
  );
}

/** How a step names a frame: by path on the page's own origin, and with a query only to tell it from another. */
export function addressOf(frame: Frame | undefined, frames: readonly Frame[]): string | undefined {
  if (!frame || frame.isTop) return undefined;
  const top = frames.find(({ isTop }) => isTop);
  const withQuery = frame.url.replace(/#.*/s, '');
  const plain = withQuery.replace(/\?.*/s, '');
  const address = frames.filter((other) => isFrameAt(other, plain, top)).length > 1 ? withQuery : plain;
  const path = top && address.startsWith(`${top.origin}/`) ? address.slice(top.origin.length) : '';
  return /^\/(?!\/)/.test(path) ? path : address;
}
