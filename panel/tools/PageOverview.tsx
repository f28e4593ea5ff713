import { FindingCards } from '../findings/FindingCards.tsx';
import { allFindings } from '../state/findings.ts';
import { NoTools } from '../status/NoTools.tsx';

/** What shows while no tool is selected. */
export function PageOverview({ hasTools }: { hasTools: boolean }) {
  // A refused registration belongs here also where a live tool has its name.
  const findings = allFindings.value.filter(({ tool, toolName }) => !tool || toolName !== undefined);
  return (
    <div class="scroll stack padded" tabIndex={0} role="region" aria-label="Page">
      {!hasTools && <NoTools />}
      <FindingCards findings={findings} />
      {hasTools && <p class="empty">Select a tool to see what it declares, and to run it.</p>}
    </div>
  );
}
