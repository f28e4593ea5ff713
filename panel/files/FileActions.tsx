import { useRef } from 'preact/hooks';
import { pickFile } from '../host/files.ts';
import { showError } from '../state/messages.ts';
import { IconButton } from '../ui/Button.tsx';
import './FileActions.css';

const MENU_ID = 'export-menu';
const EXPORTS = [
  { label: 'Tools as JSON', action: 'exportTools' },
  { label: 'Findings as Markdown', action: 'exportFindings' },
  { label: 'Whole recording', action: 'exportRecording' },
] as const;

const loadTransfers = () => import('./transfers.ts');

async function exportWith(action: (typeof EXPORTS)[number]['action']): Promise<void> {
  try {
    await (await loadTransfers())[action]();
  } catch (error) {
    showError(`Could not export. ${(error as Error).message}`);
  }
}

async function importRecording(): Promise<void> {
  try {
    const file = await pickFile();
    if (file) (await loadTransfers()).openRecording(file);
  } catch (error) {
    showError(`Could not import. ${(error as Error).message}`);
  }
}

export function FileActions() {
  const menu = useRef<HTMLDivElement>(null);

  // Chrome refuses `autofocus` in a frame of another origin, which a panel is.
  const onToggle = ({ newState }: ToggleEvent) => {
    if (newState === 'open') menu.current?.querySelector('button')?.focus();
  };

  const onKeyDown = (event: KeyboardEvent) => {
    const items = [...(menu.current?.querySelectorAll('button') ?? [])];
    const index = items.findIndex((item) => item === event.target);
    const next = { ArrowDown: index + 1, ArrowUp: index - 1, Home: 0, End: -1 }[event.key];
    if (event.key === 'Tab' || event.key === 'Escape') menu.current?.hidePopover();
    if (next === undefined && event.key !== 'Escape') return;
    // DevTools would open its drawer on Escape.
    event.stopPropagation();
    event.preventDefault();
    if (next !== undefined) items.at(next % items.length)?.focus();
  };

  return (
    <>
      <IconButton icon="upload" label="Import recording" onClick={importRecording} />
      <IconButton icon="download" label="Export" aria-haspopup="menu" popovertarget={MENU_ID} />
      <div
        id={MENU_ID}
        ref={menu}
        class="export-menu"
        popover="auto"
        role="menu"
        aria-label="Export"
        onKeyDown={onKeyDown}
        onToggle={onToggle}
      >
        {EXPORTS.map(({ label, action }) => (
          <button
            key={action}
            type="button"
            role="menuitem"
            tabIndex={-1}
            popovertarget={MENU_ID}
            popovertargetaction="hide"
            onClick={() => exportWith(action)}
          >
            {label}
          </button>
        ))}
      </div>
    </>
  );
}
