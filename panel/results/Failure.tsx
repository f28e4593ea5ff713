import { useState } from 'preact/hooks';
import { isComplete, type Call } from '../../src/model/call.ts';
import { Confirmation } from '../runner/Confirmation.tsx';
import { isLive, successorOf } from '../state/recording.ts';
import { runTool } from '../state/runs.ts';
import { Button } from '../ui/Button.tsx';
import { CodeBlock, PageText, shortText } from '../ui/PageText.tsx';

const CAUSES = {
  thrown: 'The tool threw',
  envelope: 'The tool reported an error',
  runtime: 'The runtime reported an error',
  'cut-off': 'The call was cut off',
};

function Retry({ call }: { call: Call }) {
  const [isAsking, setAsking] = useState(false);
  const tool = successorOf(call.tool);
  if (!tool) return <p class="subtle">It can be retried, but the tool is no longer registered.</p>;
  const run = () => runTool(tool, call.args.text);
  if (isAsking) {
    return (
      <Confirmation onConfirm={run} onCancel={() => setAsking(false)}>
        This tool is, or seems, consequential. It will really run again.
      </Confirmation>
    );
  }
  const retry = async ({ detail: clicks }: MouseEvent) => {
    if (clicks > 1) return;
    // The vocabularies are large, and showing a result need not wait for them.
    const { isOrSeemsConsequential } = await import('../../src/inference/needs-confirmation.ts');
    if (isOrSeemsConsequential(tool.definition)) setAsking(true);
    else run();
  };
  return (
    <div>
      <Button onClick={retry}>Retry</Button>
    </div>
  );
}

export function Failure({ call, failure }: { call: Call; failure: NonNullable<Call['failure']> }) {
  const { cause, name, message, stack, retryable } = failure;
  const isNamed = cause === 'thrown' || cause === 'runtime';
  // A stack opens with the name and message that stand above it.
  const heading = `${name}: ${message}\n`;
  const frames = stack?.startsWith(heading) ? stack.slice(heading.length).replace(/^ +/gm, '') : stack;
  return (
    <>
      <div class="notice tone-error">
        <h3>{CAUSES[cause]}</h3>
        {isNamed && name && `${shortText(name)}: `}
        <PageText text={message} />
      </div>
      {retryable && isLive.value && isComplete(call.args) && <Retry call={call} />}
      {frames && <CodeBlock code={frames} copyLabel="Copy the stack" />}
    </>
  );
}
