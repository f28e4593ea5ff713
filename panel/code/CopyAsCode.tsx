import { useState } from 'preact/hooks';
import type { Call } from '../../src/model/call.ts';
import type { Json } from '../../src/model/json.ts';
import type { ToolDefinition } from '../../src/model/tool.ts';
import { lazy } from '../ui/Contained.tsx';
import { Icon } from '../ui/Icon.tsx';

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
        <Icon name="code" />
      </button>
      {shown && <CodeDialog {...shown} onClose={() => setShown(undefined)} />}
    </>
  );
}
