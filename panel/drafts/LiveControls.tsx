import { useState } from 'preact/hooks';
import type { Design } from '../../src/drafts/design.ts';
import { frames, isLive } from '../state/recording.ts';
import { showTool } from '../state/selection.ts';
import { Button } from '../ui/Button.tsx';
import { shortText } from '../ui/PageText.tsx';
import { goLive, liveStateOf, obstacleTo, withdraw } from './live.ts';

export function LiveControls({ id, design }: { id: string; design: Design }) {
  const [frameKey, setFrameKey] = useState<string>();
  const [wasStopped, setWasStopped] = useState(false);
  const { tool, isOutdated, refusal } = liveStateOf(id, design);
  if (!isLive.value) return <p class="live-controls subtle">Close the imported recording to go live.</p>;

  const choices = frames.value;
  const frame =
    choices.find(({ key }) => key === (frameKey ?? tool?.frame?.key)) ?? choices.find(({ isTop }) => isTop);
  const findObstacle = () =>
    frame ? obstacleTo(id, design, frame) : 'The inspector cannot reach this page.';
  const launch = () => {
    const isStopped = findObstacle() !== undefined;
    setWasStopped(isStopped);
    if (frame && !isStopped) goLive(id, design, frame);
  };
  const message =
    (wasStopped && findObstacle()) || (refusal && `The page refused the draft. ${refusal.error.message}`);
  const isCurrent = tool && !isOutdated && tool.frame === frame;

  // The main button is last, so it stays under the pointer when the others appear.
  return (
    <>
      <div class="live-controls inline">
        <span role="status">
          {tool && (
            <span class={`badge tone-${isCurrent ? 'success' : 'warning'}`}>
              {isCurrent ? 'live' : 'live, changed since'}
            </span>
          )}
        </span>
        {choices.length > 1 && (
          <select
            aria-label="Frame for the draft"
            value={frame?.key}
            onChange={(event) => setFrameKey(event.currentTarget.value)}
          >
            {choices.map(({ key, url, isTop }) => (
              <option key={key} value={key}>
                {isTop ? 'Top' : 'Frame'}: {shortText(url)}
              </option>
            ))}
          </select>
        )}
        {tool && <Button onClick={() => withdraw(id)}>Withdraw</Button>}
        <Button look="primary" onClick={isCurrent ? () => showTool(tool) : launch}>
          {!tool ? 'Go live' : isCurrent ? 'Try it' : 'Update'}
        </Button>
      </div>
      {message && (
        <p class="notice tone-error" role="alert">
          {shortText(message)}
        </p>
      )}
    </>
  );
}
