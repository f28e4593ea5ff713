import type { Inspector } from '../../src/inspector/inspector.ts';

// The panel does not exist until it is first shown, so the DevTools page records and hands its inspector over.

const HANDOVER = 'inspector-handover';
type PanelWindow = Window & { inspector?: Inspector };

export function handOver(panel: PanelWindow, inspector: Inspector): void {
  panel.inspector = inspector;
  panel.dispatchEvent(new Event(HANDOVER));
}

export function receiveInspector(): Promise<Inspector> {
  return new Promise((resolve) => {
    const take = () => {
      const { inspector } = window as PanelWindow;
      if (inspector) resolve(inspector);
    };
    addEventListener(HANDOVER, take);
    take();
  });
}
