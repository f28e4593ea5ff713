import { useRef } from 'preact/hooks';
import type { Tool } from '../../src/model/tool.ts';
import { CopyAsCode } from '../code/CopyAsCode.tsx';
import { FindingCards } from '../findings/FindingCards.tsx';
import { revealForm } from '../host/inspected-page.ts';
import { Runner } from '../runner/Runner.tsx';
import { watchChecker } from '../state/findings.ts';
import { isLive, topFrame } from '../state/recording.ts';
import { isSelectedToolLive, selectTool } from '../state/selection.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { Contained } from '../ui/Contained.tsx';
import { PageText, shortText } from '../ui/PageText.tsx';
import { SourceLink } from '../ui/SourceLink.tsx';
import { HintTable } from './HintTable.tsx';
import { exposureOf } from './labels.ts';
import { SchemaView } from './SchemaView.tsx';
import './ToolDetail.css';

function Judgement({ tool }: { tool: Tool }) {
  const checker = watchChecker();
  checker?.checkNow(tool);
  const findings = checker?.ofTool(tool) ?? [];
  return (
    <>
      <HintTable tool={tool} findings={findings} />
      <FindingCards findings={findings} />
    </>
  );
}

function Definition({ tool }: { tool: Tool }) {
  const { definition, frame, kind } = tool;
  const exposure = exposureOf(tool, topFrame.value);
  return (
    <>
      {definition.title && (
        <b>
          <PageText text={definition.title} />
        </b>
      )}
      <p>
        <PageText text={definition.description} />
      </p>
      {frame && !frame.isTop && <p class="subtle">In a frame of {shortText(frame.origin)}</p>}
      {exposure && <p class="subtle">{exposure.detail}</p>}
      {kind === 'form' && (
        <p class="subtle">
          {tool.autoSubmit ? 'This form submits itself.' : 'This form waits for a person to submit it.'}
        </p>
      )}
      {kind === 'draft' && <p class="subtle">A draft of yours, registered by the inspector.</p>}
      <Contained name="findings" resetOn={tool}>
        <Judgement tool={tool} />
      </Contained>
      <Contained name="schema" resetOn={tool}>
        <SchemaView title="Input schema" schema={definition.inputSchema} problem={definition.schemaProblem} />
        {definition.outputSchema !== undefined && (
          <SchemaView title="Output schema" schema={definition.outputSchema} />
        )}
      </Contained>
    </>
  );
}

export function ToolDetail({ tool }: { tool: Tool }) {
  const { definition, frame, source } = tool;
  const runner = useRef<HTMLDivElement>(null);
  return (
    <section class="pane tool-detail" aria-label="Selected tool">
      <div class="toolbar">
        <h2 class="mono ellipsis">{shortText(definition.name)}</h2>
        {!isSelectedToolLive.value && <span class="badge tone-warning">no longer registered</span>}
        <span class="spacer" />
        {source && <SourceLink source={source} />}
        {tool.kind === 'form' && frame && isLive.value && (
          <Button look="link" onClick={() => revealForm(frame, definition.name)}>
            Reveal the form
          </Button>
        )}
        {isLive.value && (
          <span class="to-runner">
            <IconButton
              icon="down"
              label="Go to the arguments"
              onClick={() => runner.current?.scrollIntoView()}
            />
          </span>
        )}
        <CopyAsCode definition={definition} />
        <IconButton icon="close" label="Close the tool" onClick={() => selectTool(undefined)} />
      </div>
      <div class="tool-columns">
        <div class="tool-definition stack padded">
          <Definition tool={tool} />
        </div>
        {isLive.value && (
          <div class="tool-runner" ref={runner}>
            <Contained name="arguments" resetOn={tool}>
              <Runner tool={tool} />
            </Contained>
          </div>
        )}
      </div>
    </section>
  );
}
