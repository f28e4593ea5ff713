import { useState } from 'preact/hooks';
import type { Finding } from '../../src/rules/rule.ts';
import { revealForm } from '../host/inspected-page.ts';
import { isDismissed, setDismissed } from '../state/dismissals.ts';
import { isLive } from '../state/recording.ts';
import { selectEntry } from '../state/selection.ts';
import { Button } from '../ui/Button.tsx';
import { formatCount, formatTime } from '../ui/format.ts';
import { Icon } from '../ui/Icon.tsx';
import { CodeBlock, PageText } from '../ui/PageText.tsx';
import { SourceLink } from '../ui/SourceLink.tsx';
import './FindingCards.css';

const CARDS_PER_STEP = 40;

/** `isDraft`: the finding is about a tool that is still being designed, so there is nothing to dismiss. */
export function FindingCard({ finding, isDraft }: { finding: Finding; isDraft?: boolean }) {
  const { rule, severity, message, reason, fix, code, evidence, call, source, frame, formIndex, tool } =
    finding;
  const dismissed = !isDraft && isDismissed(finding);
  return (
    <article
      class={`finding tone-${severity}`}
      {...{ [dismissed ? 'data-dismissed-rule' : 'data-rule']: rule }}
    >
      <Icon name={severity} label={severity} />
      <div class="stack">
        <b>
          <PageText text={message} />
        </b>
        {evidence && evidence.length > 0 && (
          <ul class="mono">
            {evidence.map((line, index) => (
              <li key={index}>
                <PageText text={line} />
              </li>
            ))}
          </ul>
        )}
        <p class="subtle">{reason}</p>
        <p>
          <b>Fix:</b> <PageText text={fix} />
        </p>
        {code && <CodeBlock code={code} copyLabel="Copy the fix" />}
        <p class="inline">
          <code class="subtle">{rule}</code>
          {call && (
            <Button look="link" onClick={() => selectEntry(call)}>
              Show the call at {formatTime(call.startedAt)}
            </Button>
          )}
          {source && source !== tool?.source && <SourceLink source={source} />}
          {frame && formIndex !== undefined && isLive.value && (
            <Button look="link" onClick={() => revealForm(frame, formIndex)}>
              Reveal the form
            </Button>
          )}
          <span class="spacer" />
          {!isDraft && (
            <Button look="link" onClick={() => setDismissed(finding, !dismissed)}>
              {dismissed ? 'Bring back' : 'Dismiss'}
            </Button>
          )}
        </p>
      </div>
    </article>
  );
}

export function FindingCards({ findings }: { findings: readonly Finding[] }) {
  const [shown, setShown] = useState(CARDS_PER_STEP);
  const [showsDismissed, setShowsDismissed] = useState(false);
  const { open = [], dismissed = [] } = Object.groupBy(findings, (finding) =>
    isDismissed(finding) ? 'dismissed' : 'open',
  );
  const listed = showsDismissed ? [...open, ...dismissed] : open;
  return (
    <>
      {listed.slice(0, shown).map((finding, index) => (
        <FindingCard key={index} finding={finding} />
      ))}
      {listed.length > shown && (
        <Button look="link" onClick={() => setShown(shown + CARDS_PER_STEP)}>
          Show more ({formatCount(listed.length - shown, 'finding')} left)
        </Button>
      )}
      {dismissed.length > 0 && (
        <Button look="link" onClick={() => setShowsDismissed(!showsDismissed)}>
          {showsDismissed ? 'Hide' : 'Show'} {formatCount(dismissed.length, 'dismissed finding')}
        </Button>
      )}
    </>
  );
}
