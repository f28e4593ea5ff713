import { useMemo, useRef } from 'preact/hooks';
import { designOf, type Design } from '../../src/drafts/design.ts';
import type { Draft } from '../../src/drafts/draft.ts';
import { RULES } from '../../src/rules/index.ts';
import { checkTool } from '../../src/rules/run.ts';
import { CopyAsCode } from '../code/CopyAsCode.tsx';
import { FindingCounts } from '../findings/FindingCounts.tsx';
import { Button, IconButton } from '../ui/Button.tsx';
import { shortText } from '../ui/PageText.tsx';
import { DraftForm } from './DraftForm.tsx';
import './DraftsView.css';
import { LiveControls } from './LiveControls.tsx';
import { Review } from './Review.tsx';
import {
  changeDraft,
  deleted,
  deleteDraft,
  drafts,
  putDraft,
  selectDraft,
  selectedId,
  startDraft,
} from './store.ts';

const labelOf = ({ name }: Draft) => shortText(name) || 'Unnamed draft';

function Workspace({ id, draft }: { id: string; draft: Draft }) {
  const latest = useRef<Design>(undefined);
  const design = useMemo(() => (latest.current = designOf(draft, latest.current)), [draft]);
  const { definition, sampleResult, problem } = design;
  const isBlank = !definition.name && !definition.description;
  const findings = useMemo(
    () => (isBlank ? undefined : checkTool(RULES, { key: id, kind: 'draft', definition })),
    [definition],
  );
  return (
    <>
      <div class="draft-bar">
        <div class="draft-choice">
          <select aria-label="Draft" value={id} onChange={(event) => selectDraft(event.currentTarget.value)}>
            {[...drafts.value].map(([key, other]) => (
              <option key={key} value={key}>
                {labelOf(other)}
              </option>
            ))}
          </select>
          <IconButton icon="plus" label="New draft" onClick={() => startDraft()} />
          <IconButton icon="trash" label="Delete the draft" onClick={() => deleteDraft(id)} />
          <CopyAsCode definition={definition} sampleResult={sampleResult} disabled={problem !== undefined} />
          <FindingCounts findings={findings ?? []} />
        </div>
        <LiveControls key={id} id={id} design={design} />
      </div>
      <div key={id} class="draft-columns">
        <DraftForm draft={draft} design={design} onChange={(change) => changeDraft(id, change)} />
        <Review description={definition.description} problem={problem} findings={findings} />
      </div>
    </>
  );
}

export function DraftsView() {
  const id = selectedId.value;
  const draft = id === undefined ? undefined : drafts.value.get(id);
  const undoable = deleted.value;
  return (
    <section class="pane drafts" aria-label="Drafts">
      {undoable && (
        <p class="notice" role="status">
          Deleted {labelOf(undoable[1])}.{' '}
          <Button look="link" onClick={() => putDraft(...undoable)}>
            Undo
          </Button>
        </p>
      )}
      {id !== undefined && draft ? (
        <Workspace id={id} draft={draft} />
      ) : (
        <div class="scroll pane">
          <div class="empty">
            <h2>No drafts</h2>
            <p>
              Design a tool before you write it. The checker comments as you type, and an agent can try the
              draft in the page.
            </p>
            <Button look="primary" onClick={() => startDraft()}>
              New draft
            </Button>
          </div>
        </div>
      )}
    </section>
  );
}
