import { isComplete, type Call } from '../../src/model/call.ts';
import type { Payload } from '../../src/protocol/events.ts';
import { LIMITS } from '../../src/protocol/limits.ts';
import { RESULT_BUDGET } from '../../src/results/budget.ts';
import { watchCalls } from '../state/recording.ts';
import { Contained } from '../ui/Contained.tsx';
import { formatNumber } from '../ui/format.ts';
import { PageText } from '../ui/PageText.tsx';
import { AgentAnswer } from './AgentAnswer.tsx';
import './CallResult.css';
import { Comparison } from './Comparison.tsx';
import { Failure } from './Failure.tsx';
import { ResultValue } from './ResultValue.tsx';
import { useHasArrived } from './use-reader.ts';

function cutNote({ text, length }: Payload): string {
  const cause =
    text.length >= LIMITS.payloadCharacters ? 'no more than that is kept' : 'the rest was not recorded';
  return `These are the first ${formatNumber(text.length)} of ${formatNumber(length)} characters: ${cause}.`;
}

function Returned({ call, returned }: { call: Call; returned: Payload }) {
  const { returnedType, agentError, agentText, status } = call;
  if (returnedType === 'undefined') return <p class="notice">The tool returned undefined.</p>;
  if (returnedType === 'unserialisable') {
    return (
      <p class="notice tone-warning">
        What the tool returned cannot be turned into JSON: <PageText text={returned.text} />
      </p>
    );
  }
  const isJson = returnedType === 'json';
  const isShortProse = !isJson && returned.length <= RESULT_BUDGET && !/^\s*[[{]/.test(returned.text);
  const isShownBelow = !agentError && agentText === undefined && status !== 'aborted';
  if (isShortProse && isShownBelow) return null;
  return (
    <>
      {!isComplete(returned) && <p class="notice tone-warning">{cutNote(returned)}</p>}
      <Contained name="result's tree">
        <ResultValue returned={returned} isJson={isJson} />
      </Contained>
    </>
  );
}

/** The result or error of a call that has one. */
export function CallResult({ call }: { call: Call }) {
  watchCalls();
  const { failure, returned } = call;
  const hasArrived = useHasArrived(call);
  return (
    <>
      {failure && <Failure call={call} failure={failure} />}
      {hasArrived && <Comparison call={call} />}
      {returned && hasArrived && <Returned call={call} returned={returned} />}
      {returned && !hasArrived && (
        <progress aria-label="Receiving the result" value={returned.text.length} max={returned.length} />
      )}
      <AgentAnswer call={call} hasArrived={hasArrived} />
    </>
  );
}
