import './ui/theme.css';
import { render } from 'preact';
import { preloadCallDetail } from './calls/CallsPane.tsx';
import { followTheme } from './host/theme.ts';
import { App } from './shell/App.tsx';
import { startChecking } from './state/findings.ts';
import { startScriptSearch } from './state/script-search.ts';
import { preloadToolDetail } from './tools/ToolsView.tsx';

followTheme();
render(<App />, document.body);

/** Loading the rest would take the processor from the first frame while it is on its way to the screen. */
const FIRST_FRAME_MS = 50;

requestAnimationFrame(() =>
  setTimeout(async () => {
    await startChecking();
    await preloadToolDetail();
    await preloadCallDetail();
    startScriptSearch();
  }, FIRST_FRAME_MS),
);
