import { useMemo } from 'preact/hooks';
import { agentTextOf, type Call } from '../../src/model/call.ts';
import { RESULT_BUDGET } from '../../src/results/budget.ts';
import { CopyButton } from '../ui/Button.tsx';
import { formatNumber } from '../ui/format.ts';
import { PageText } from '../ui/PageText.tsx';

/** The exact string or error that the caller got. */
export function AgentAnswer({ call, hasArrived }: { call: Call; hasArrived: boolean }) {
  const { agentError, agentText, returned } = call;
  // Reading a text that is still growing would copy all of it for every piece.
  const text = useMemo(() => agentTextOf(call), [call, agentError, agentText, !returned, hasArrived]);
  const shown = agentError ? `${agentError.name}: ${agentError.message}` : text;
  // The caller of an aborted call has gone.
  if (shown === undefined || call.status === 'aborted') return null;
  const length = agentText?.length ?? returned?.length ?? 0;
  const isOver = length > RESULT_BUDGET;
  return (
    <div class="stack result-section">
      <div class="inline">
        <h3>What the agent gets</h3>
        {!agentError && (
          <span class={isOver ? 'badge tone-warning' : 'subtle'}>
            {formatNumber(length)} of {formatNumber(RESULT_BUDGET)} characters{isOver && ': over budget'}
          </span>
        )}
      </div>
      <div class="code-block copyable">
        <pre>
          <PageText text={shown} />
        </pre>
        {hasArrived && <CopyButton label="Copy what the agent gets" text={() => shown} />}
      </div>
    </div>
  );
}
