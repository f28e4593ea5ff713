import { computed, effect } from '@preact/signals';
import type { Script } from '../../src/inspector/navigator-uses.ts';
import { onScriptAdded, readScripts } from '../host/inspected-page.ts';
import { frames, inspector, isLive, tools } from './recording.ts';

const DELAY_MS = 300;

/** Looks through the page's scripts for `navigator.modelContext`, where the browser has only the new name. */
export function startScriptSearch(): void {
  const searchedFrame = computed(() => {
    const frame = isLive.value ? frames.value.find(({ isTop }) => isTop) : undefined;
    return frame?.runtime?.api === 'native' && !frame.runtime.hasNavigatorApi ? frame : undefined;
  });
  let known = new Map<string, Script | undefined>();
  let timer: ReturnType<typeof setTimeout> | undefined;

  const search = async () => {
    timer = undefined;
    const frame = searchedFrame.value;
    const scripts = frame && (await readScripts(known));
    if (scripts?.length && frame === searchedFrame.value) inspector.noteScripts(scripts);
  };
  const searchSoon = () => void (timer ??= setTimeout(search, DELAY_MS));

  onScriptAdded(searchSoon);
  computed(() => tools.value.length > 0).subscribe(searchSoon);
  effect(() => {
    known = new Map();
    if (!searchedFrame.value) return;
    searchSoon();
    // A document's own text can be read only once it has loaded, and no event says when.
    const retries = [4, 16].map((factor) => setTimeout(searchSoon, DELAY_MS * factor));
    return () => retries.forEach(clearTimeout);
  });
}
