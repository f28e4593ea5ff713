import type { Call } from '../../src/model/call.ts';
import { watchCalls } from '../state/recording.ts';
import { PageText } from '../ui/PageText.tsx';

/** The result or error of a call that has one. */
export function CallResult({ call }: { call: Call }) {
  watchCalls();
  return (
    <pre>
      <PageText
        text={[call.failure?.message, call.thrown?.stack, call.agentError?.name, call.returned?.text].join(
          '\n',
        )}
      />
    </pre>
  );
}
