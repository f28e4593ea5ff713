import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { currentView } from '../state/selection.ts';
import { Button, CopyButton, IconButton } from '../ui/Button.tsx';
import { PageText } from '../ui/PageText.tsx';
import { Tabs } from '../ui/Tabs.tsx';
import './CodeDialog.css';
import type { CodeSubject } from './CopyAsCode.tsx';
import { FORMATS, type FormatId } from './formats.ts';

const TABS = Object.entries(FORMATS).map(([id, { label }]) => ({ id: id as FormatId, label }));

function write(format: FormatId, subject: CodeSubject): { code?: string; problem?: string } {
  try {
    return { code: FORMATS[format].write(subject) };
  } catch (error) {
    return { problem: (error as Error).message };
  }
}

export function CodeDialog({ onClose, ...subject }: CodeSubject & { onClose(): void }) {
  const { definition, call, sampleResult } = subject;
  const dialog = useRef<HTMLDialogElement>(null);
  const [format, setFormat] = useState<FormatId>(call ? 'console' : 'javascript');
  const { code, problem } = useMemo(() => write(format, subject), [format]);
  useLayoutEffect(() => dialog.current?.showModal(), []);

  const close = () => dialog.current?.close();
  const startDraft = async () => {
    const { startDraft } = await import('../drafts/store.ts');
    startDraft(definition);
    close();
    currentView.value = 'drafts';
  };
  // DevTools would also take Escape for itself, and open its drawer.
  const onKeyDown = (event: KeyboardEvent) => event.key === 'Escape' && event.stopPropagation();

  return (
    <dialog
      ref={dialog}
      class="code-dialog"
      aria-label="Code"
      closedby="any"
      onClose={onClose}
      onKeyDown={onKeyDown}
    >
      <div class="toolbar">
        <Tabs<FormatId> label="Kinds of code" tabs={TABS} selected={format} onSelect={setFormat} />
        <span class="spacer" />
        {code !== undefined && <CopyButton label="Copy code" text={() => code} />}
        <IconButton icon="close" label="Close the code" onClick={close} />
      </div>
      <div
        key={format}
        class="scroll padded stack"
        role="tabpanel"
        aria-label={FORMATS[format].label}
        tabIndex={0}
      >
        {definition.schemaProblem && (
          <p class="notice tone-warning">The input schema is missing here. {definition.schemaProblem}</p>
        )}
        {code === undefined ? (
          <p class="notice tone-error">{problem}</p>
        ) : (
          <pre>
            <PageText text={code} />
          </pre>
        )}
      </div>
      {!call && sampleResult === undefined && (
        <div class="code-actions padded">
          <Button disabled={definition.schemaProblem !== undefined} onClick={startDraft}>
            Start a draft from this tool
          </Button>
        </div>
      )}
    </dialog>
  );
}
