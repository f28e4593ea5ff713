import { FindingCards } from '../findings/FindingCards.tsx';
import { watchChecker } from '../state/findings.ts';
import { NoTools } from '../status/NoTools.tsx';

/** What shows while no tool is selected. */
export function PageOverview({ hasTools }: { hasTools: boolean }) {
  const ofPage = watchChecker()?.ofPage() ?? [];
  // What earlier pages' tools did is in the Findings view, and says nothing about this page.
  const findings = ofPage.filter(({ call }) => !call);
  return (
    <div class="scroll stack padded" tabIndex={0} role="region" aria-label="Page">
      {!hasTools && <NoTools />}
      <FindingCards findings={findings} />
      {hasTools && <p class="empty">Select a tool to see what it declares, and to run it.</p>}
    </div>
  );
}
