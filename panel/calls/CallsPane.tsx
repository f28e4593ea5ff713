import { isCall, selectedEntry } from '../state/selection.ts';
import { Contained, lazy } from '../ui/Contained.tsx';
import { Split } from '../ui/Split.tsx';
import { splitDirection } from '../ui/viewport.ts';
import { CallLog } from './CallLog.tsx';

const CallDetail = lazy(async () => (await import('./CallDetail.tsx')).CallDetail);
const ChangeDetail = lazy(async () => (await import('./ChangeDetail.tsx')).ChangeDetail);
export const preloadCallDetail = CallDetail.preload;

export function CallsPane() {
  const entry = selectedEntry.value;
  const detail = entry && (
    <Contained name="call" resetOn={entry}>
      {isCall(entry) ? <CallDetail key={entry.id} call={entry} /> : <ChangeDetail change={entry} />}
    </Contained>
  );
  return (
    <Split
      label="list of calls"
      direction={splitDirection()}
      share={42}
      first={<CallLog />}
      second={detail}
    />
  );
}
