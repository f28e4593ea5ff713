import { useState } from 'preact/hooks';
import { revealInvisible } from '../../src/text/invisible.ts';
import { Button, CopyButton } from './Button.tsx';
import './PageText.css';
import { formatCount } from './format.ts';

const LINE_CHARACTERS = 300;
const STEP_CHARACTERS = 4_000;

/** A page's text for one line: a name, an address. */
export function shortText(text: string): string {
  return revealInvisible(text.length > LINE_CHARACTERS ? `${text.slice(0, LINE_CHARACTERS)}…` : text);
}

/** A page's text of any length. Laying out megabytes would freeze the panel, so it comes in steps. */
export function PageText({ text }: { text: string }) {
  const [shown, setShown] = useState(STEP_CHARACTERS);
  return (
    <span class="page-text">
      {revealInvisible(text.slice(0, shown))}
      {text.length > shown && (
        <>
          {'… '}
          <Button look="link" onClick={() => setShown(shown + STEP_CHARACTERS * 5)}>
            Show more ({formatCount(text.length - shown, 'character')} left)
          </Button>
        </>
      )}
    </span>
  );
}

export function CodeBlock({ code, copyLabel = 'Copy code' }: { code: string; copyLabel?: string }) {
  return (
    <div class="code-block copyable">
      <pre>
        <PageText text={code} />
      </pre>
      <CopyButton label={copyLabel} text={() => code} />
    </div>
  );
}
