import { computed, effect, signal } from '@preact/signals';
import { DRAFT_FORMAT, type Draft } from '../../src/drafts/draft.ts';
import { blankDraft, draftFrom } from '../../src/drafts/start.ts';
import type { ToolDefinition } from '../../src/model/tool.ts';
import { openCollection } from '../host/collection.ts';

const stored = openCollection(DRAFT_FORMAT);

/** What was typed here and is not known to be in storage. It hides storage's late echoes of earlier keystrokes. */
const edits = signal<ReadonlyMap<string, Draft>>(new Map());
const saving = signal<ReadonlySet<string>>(new Set());
const chosenId = signal<string | undefined>(undefined);

/** The last draft that was deleted here, until something else is done with the list. */
export const deleted = signal<[id: string, draft: Draft] | undefined>(undefined);

export const drafts = computed(
  () =>
    new Map(
      [...stored.items.value, ...edits.value].sort(
        ([, first], [, second]) => first.createdAt - second.createdAt,
      ),
    ),
);

export const selectedId = computed(() => {
  const chosen = chosenId.value;
  return chosen !== undefined && drafts.value.has(chosen) ? chosen : [...drafts.value.keys()].at(-1);
});

function dropEdit(id: string): void {
  edits.value = new Map([...edits.peek()].filter(([other]) => other !== id));
}

effect(() => {
  for (const [id, draft] of edits.value) {
    if (!saving.value.has(id) && JSON.stringify(stored.items.value.get(id)) === JSON.stringify(draft))
      dropEdit(id);
  }
});

/** One write at a time, of whatever is newest by then. */
async function save(id: string): Promise<void> {
  let written: Draft | undefined;
  for (let draft = edits.peek().get(id); draft && draft !== written; draft = edits.peek().get(id)) {
    await stored.save(id, (written = draft));
  }
  saving.value = new Set([...saving.peek()].filter((other) => other !== id));
}

export function selectDraft(id: string): void {
  chosenId.value = id;
  deleted.value = undefined;
}

export function putDraft(id: string, draft: Draft): void {
  const isSaving = saving.peek().has(id);
  saving.value = new Set(saving.peek()).add(id);
  edits.value = new Map(edits.peek()).set(id, draft);
  selectDraft(id);
  if (!isSaving) void save(id);
}

export function changeDraft(id: string, change: Partial<Draft>): void {
  const draft = drafts.peek().get(id);
  if (draft) putDraft(id, { ...draft, ...change });
}

export function startDraft(from?: ToolDefinition): void {
  putDraft(crypto.randomUUID(), from ? draftFrom(from, Date.now()) : blankDraft(Date.now()));
}

export function deleteDraft(id: string): void {
  const draft = drafts.peek().get(id);
  deleted.value = draft && [id, draft];
  dropEdit(id);
  void stored.remove(id);
}
