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

// After the first paint.
requestAnimationFrame(() =>
  setTimeout(async () => {
    await startChecking();
    await preloadToolDetail();
    await preloadCallDetail();
    startScriptSearch();
  }),
);
