import { excerpt, showNames } from '../../text/excerpt.ts';
import type { ToolRule } from '../rule.ts';

const close = {
  name: 'close_account',
  description: 'Closes the account.',
  annotations: { consequentialHint: true },
};

export const hintDropped: ToolRule = {
  id: 'hint-dropped',
  scope: 'tool',
  severity: 'info',
  summary: 'A hint is declared correctly, but this browser or polyfill does not pass it on.',
  reason: 'Agents on this runtime act as if the hint were not there. It is not the author’s fault.',
  *check({ droppedHints, frame }) {
    if (!droppedHints?.length) return;
    yield {
      message: `This runtime lost ${showNames(droppedHints)}, which the tool declares correctly.`,
      evidence: frame?.runtime && [`Runtime: ${excerpt(frame.runtime.dialect)}`],
      fix: 'Keep the hint, and update the browser or polyfill. Until then, say the same in the description.',
    };
  },
  examples: {
    fires: [
      {
        note: 'a runtime that predates the hint',
        tools: [{ ...close, tool: { droppedHints: ['consequentialHint'] } }],
      },
    ],
    passes: [{ note: 'the runtime lists it', tools: [{ ...close, tool: { droppedHints: [] } }] }],
  },
};
