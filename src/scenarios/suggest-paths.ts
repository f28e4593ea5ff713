import { isJsonObject, pointerTo, type Json } from '../model/json.ts';

const MOST_PATHS = 80;

/** Paths into a value, the short ones first. A list's first item stands for all. */
export function suggestPaths(root: Json | undefined): string[] {
  const queue: [path: string, value: Json | undefined][] = [['', root]];
  for (const [path, value] of queue) {
    if (queue.length > MOST_PATHS) break;
    if (Array.isArray(value))
      queue.push([`${path}/0`, value[0]], [`${path}/*`, value[0]], [`${path}/length`, 0]);
    if (!isJsonObject(value)) continue;
    for (const key of Object.keys(value).slice(0, MOST_PATHS)) queue.push([pointerTo(path, key), value[key]]);
  }
  return queue.slice(1, MOST_PATHS).map(([path]) => path);
}
