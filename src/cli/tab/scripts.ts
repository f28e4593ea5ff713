import type { CDPSession, Protocol } from 'puppeteer-core';
import type { Script } from '../../inspector/navigator-uses.ts';
import { ignoreGone } from './frame-links.ts';

type Resource = Omit<Script, 'text'> & { frameId: string };

function* resourcesOf({
  frame,
  resources,
  childFrames = [],
}: Protocol.Page.FrameResourceTree): Generator<Resource> {
  yield { frameId: frame.id, url: frame.url, isHtml: true };
  for (const { url, type } of resources)
    if (type === 'Script') yield { frameId: frame.id, url, isHtml: false };
  for (const child of childFrames) yield* resourcesOf(child);
}

/** The documents and scripts that a session's frames have loaded. */
export async function readScripts(session: CDPSession): Promise<Script[]> {
  const tree = await session.send('Page.getResourceTree').catch(ignoreGone);
  const resources = tree ? [...resourcesOf(tree.frameTree)] : [];
  const scripts = resources
    .filter(({ url }) => /^(https?|file):/.test(url))
    .map(async ({ frameId, url, isHtml }) => {
      const read = await session.send('Page.getResourceContent', { frameId, url }).catch(ignoreGone);
      const text = read?.base64Encoded ? Buffer.from(read.content, 'base64').toString() : read?.content;
      return text ? [{ url, text, isHtml }] : [];
    });
  return (await Promise.all(scripts)).flat();
}
