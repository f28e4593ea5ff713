import { childOf, type JsonObject } from '../../model/json.ts';
import { jsLiteral } from '../../text/literal.ts';
import { SEVERITIES, type ToolRule } from '../rule.ts';
import { annotationFaults } from './faults.ts';
import { ANNOTATION_KEYS } from './keys.ts';

const MOST_FAULTS = 8;
const notes = { name: 'list_notes', description: 'Lists the saved notes.' };

export const annotationInvalid: ToolRule = {
  id: 'annotation-invalid',
  scope: 'tool',
  severity: 'error',
  summary: 'An annotation is misspelt, misplaced, not a boolean, or known only to MCP.',
  reason:
    'The browser drops unknown keys and coerces values without a word, so the agent gets other hints than the author wrote. A key whose loss changes nothing is only a note.',
  check({ definition }) {
    const faults = [...annotationFaults(definition)];
    if (faults.length === 0) return [];
    const corrected: JsonObject = Object.assign({}, ...faults.map((fault) => fault.meant));
    for (const key of ANNOTATION_KEYS) {
      const stated = childOf(definition.annotations, key);
      if (typeof stated === 'boolean') corrected[key] ||= stated;
    }
    return faults
      .sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity))
      .slice(0, MOST_FAULTS)
      .map(({ meant, ...report }) => ({ ...report, code: `annotations: ${jsLiteral(corrected)}` }));
  },
  examples: {
    fires: [
      {
        note: 'the protocol’s spellings',
        tools: [{ ...notes, annotations: { readOnly: true, untrustedContent: true } }],
      },
      { note: 'a slip of the hand', tools: [{ ...notes, annotations: { readOnlyHnit: true } }] },
      { note: 'the string "false"', tools: [{ ...notes, annotations: { readOnlyHint: 'false' } }] },
      { note: 'a hint beside the name', tools: [{ ...notes, otherKeys: { readOnlyHint: true } }] },
      {
        note: 'a misspelt "annotations"',
        tools: [{ ...notes, otherKeys: { annotation: { readOnlyHint: true } } }],
      },
      {
        note: 'a hint in the schema',
        tools: [{ ...notes, inputSchema: { type: 'object', readOnlyHint: true } }],
      },
      { note: 'a list of hints', tools: [{ ...notes, annotations: ['readOnlyHint'] }] },
      { note: 'MCP’s destructiveHint', tools: [{ ...notes, annotations: { destructiveHint: true } }] },
    ],
    passes: [
      {
        note: 'every real annotation',
        tools: [
          {
            ...notes,
            annotations: {
              readOnlyHint: true,
              untrustedContentHint: true,
              consequentialHint: false,
              debugging: false,
            },
          },
        ],
      },
      {
        note: 'JSON Schema’s own readOnly',
        tools: [{ ...notes, inputSchema: { type: 'object', readOnly: true } }],
      },
      {
        note: 'parameters with such names',
        tools: [
          {
            ...notes,
            inputSchema: {
              type: 'object',
              properties: {
                readOnlyHint: { type: 'boolean' },
                annotations: { type: 'array', readOnly: true },
              },
            },
          },
        ],
      },
    ],
  },
};
