import { useState } from 'preact/hooks';
import type { Call } from '../../src/model/call.ts';
import type { Json } from '../../src/model/json.ts';
import type { ToolDefinition } from '../../src/model/tool.ts';
import { lazy } from '../ui/Contained.tsx';

export interface CodeSubject {
  definition: ToolDefinition;
  call?: Call;
  /** Given for a draft, and only then. */
  sampleResult?: Json;
}

const CodeDialog = lazy(async () => (await import('./CodeDialog.tsx')).CodeDialog);

export function CopyAsCode({ disabled, ...subject }: CodeSubject & { disabled?: boolean }) {
  // What is shown stays put, even if the page registers the tool anew meanwhile.
  const [shown, setShown] = useState<CodeSubject>();
  const label = `Copy the ${subject.call ? 'call' : 'tool'} as code`;
  return (
    <>
      <button
        type="button"
        class="icon-button"
        aria-label={label}
        title={label}
        aria-haspopup="dialog"
        disabled={disabled}
        onClick={() => setShown(subject)}
      >
        <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
          <path d="M4.5 4.5 1.5 8l3 3.5m7-7 3 3.5-3 3.5M9.2 3 6.8 13" />
        </svg>
      </button>
      {shown && <CodeDialog {...shown} onClose={() => setShown(undefined)} />}
    </>
  );
}
