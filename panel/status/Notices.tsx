import { LIMITS } from '../../src/protocol/limits.ts';
import type { Dropped } from '../../src/recording/change.ts';
import { reloadPage } from '../host/inspected-page.ts';
import { closeError, errorMessages } from '../state/messages.ts';
import { frames, imported, isLive, recording, revisions } from '../state/recording.ts';
import { showsChanges } from '../state/selection.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { formatCount, formatNumber } from '../ui/format.ts';
import { PageText, shortText } from '../ui/PageText.tsx';
import './Notices.css';

const DROP_NOTES: Record<keyof Dropped, (count: number) => string> = {
  tools: (count) =>
    `${formatCount(count, 'tool')} past the limit of ${formatNumber(LIMITS.toolsPerPage)} not listed.`,
  calls: (count) => `The oldest ${formatCount(count, 'call')} left the log, which reached its limit.`,
  changes: (count) =>
    `The oldest ${formatCount(count, 'tool change')} left the log, which reached its limit.`,
  events: (count) => `${formatCount(count, 'message')} from the page could not be read.`,
};

function DropNotice() {
  void revisions.log.value;
  const { dropped } = recording.value;
  const kinds = (Object.keys(DROP_NOTES) as (keyof Dropped)[]).filter(
    (kind) => dropped[kind] > 0 && (kind !== 'changes' || showsChanges.value),
  );
  if (kinds.length === 0) return null;
  return <p class="notice tone-warning">{kinds.map((kind) => DROP_NOTES[kind](dropped[kind])).join(' ')}</p>;
}

export function Notices() {
  return (
    <div class="notices" role="status">
      {imported.value && (
        <p class="notice">
          <span>Showing the recording {shortText(imported.value.fileName)}, read-only.</span>
          <Button look="link" onClick={() => (imported.value = undefined)}>
            Back to the page
          </Button>
        </p>
      )}
      {isLive.value && frames.value.some(({ runtime }) => runtime?.provided) && (
        <p class="notice tone-warning">
          <span>
            The inspector provided a polyfill to this page, until it next loads. Visitors don't get it.
          </span>
          <Button look="link" onClick={reloadPage}>
            Reload without it
          </Button>
        </p>
      )}
      <DropNotice />
      {errorMessages.value.map((message) => (
        <p key={message} class="notice tone-error" role="alert">
          <PageText text={message} />
          <IconButton icon="close" label="Close message" onClick={() => closeError(message)} />
        </p>
      ))}
    </div>
  );
}
