import type { Frame, Refusal, Tool } from '../../model/tool.ts';
import { excerpt, showValue } from '../../text/excerpt.ts';
import type { Example } from '../example.ts';
import type { PageReport, PageRule } from '../rule.ts';
import { DUPLICATE, reasonOf, remedyFor } from './causes.ts';

const MOST_FORMS = 100;

function foldRepeats(refusals: Refusal[]): Iterable<{ refusal: Refusal; times: number }> {
  const folded = new Map<string, { refusal: Refusal; times: number }>();
  for (const refusal of refusals) {
    // The page withdrew the tool before it was registered, as React does in development.
    if (refusal.error.name === 'AbortError') continue;
    const key = `${refusal.name.slice(0, 1000)}\n${reasonOf(refusal)}`;
    folded.set(key, { refusal, times: (folded.get(key)?.times ?? 0) + 1 });
  }
  return folded.values();
}

function refusalReport(refusal: Refusal, times: number, frame: Frame, tool: Tool | undefined): PageReport {
  const { name, error, source } = refusal;
  const reason = excerpt(reasonOf(refusal), 250).replace(/\.$/, '');
  const stillLive = tool && DUPLICATE.test(reason) ? ' The first definition is still the live one.' : '';
  return {
    message: `Registering ${name ? showValue(name) : 'a tool'} failed${times > 1 ? ` ${times} times` : ''}: ${reason}.${stillLive}`,
    evidence: [`The API gave ${excerpt(error.name) || 'an error'} in ${excerpt(frame.url)}`],
    ...remedyFor(refusal, frame),
    source,
    frame,
    tool,
    toolName: name || undefined,
  };
}

function formReport({ index, name, missing }: Frame['incompleteForms'][number], frame: Frame): PageReport {
  return {
    message: `${name ? `The form ${showValue(name)}` : 'A form'} has no ${missing}, so it is not a tool.`,
    fix: `Add a ${missing} attribute. A form needs both toolname and tooldescription.`,
    code:
      missing === 'toolname'
        ? 'toolname="verb_object"'
        : 'tooldescription="What the form does, and when to use it."',
    frame,
    formIndex: index,
    toolName: (missing === 'tooldescription' && name) || undefined,
  };
}

const refused = (note: string, name: string, errorName: string, message: string): Example => ({
  note,
  tools: [],
  frame: { refusals: [{ at: 0, name, error: { name: errorName, message } }] },
});

export const registrationFailed: PageRule = {
  id: 'registration-failed',
  scope: 'page',
  severity: 'error',
  summary:
    'The browser refused a `registerTool` call or a form, or a form lacks `toolname` or `tooldescription`.',
  reason: 'Few pages await the registration, so the tool is missing or out of date and nothing says so.',
  *check({ frames, tools }) {
    const live = new Map(
      frames.filter(({ refusals }) => refusals.length > 0).map((frame) => [frame, new Map<string, Tool>()]),
    );
    if (live.size > 0)
      for (const tool of tools) if (tool.frame) live.get(tool.frame)?.set(tool.definition.name, tool);
    for (const frame of frames) {
      for (const { refusal, times } of foldRepeats(frame.refusals)) {
        yield refusalReport(refusal, times, frame, live.get(frame)?.get(refusal.name));
      }
      for (const form of frame.incompleteForms.slice(0, MOST_FORMS)) yield formReport(form, frame);
    }
  },
  examples: {
    fires: [
      refused('a name registered twice', 'sort_rows', 'InvalidStateError', 'Duplicate tool name'),
      refused('a space in the name', 'sort rows', 'InvalidStateError', 'Invalid tool name'),
      {
        note: 'a form without a description',
        tools: [],
        frame: { incompleteForms: [{ index: 0, name: 'book_table', missing: 'tooldescription' }] },
      },
    ],
    passes: [
      refused('withdrawn by its own signal', 'sort_rows', 'AbortError', 'signal is aborted without reason'),
    ],
  },
};
