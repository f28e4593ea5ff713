import { Inspector } from '../../src/inspector/inspector.ts';
import { linkFrames } from './frame-links.ts';
import { handOver } from './handover.ts';
import { watchRequests } from './requests.ts';

const inspector = new Inspector();

chrome.devtools.panels.create('WebMCP', '', 'panel/panel.html', (panel) => {
  panel.onShown.addListener((panelWindow) => handOver(panelWindow, inspector));
});
linkFrames(inspector);
watchRequests(inspector);
