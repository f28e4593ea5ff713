import { describe, expect, test } from 'vitest';
import { annotationRules } from '../../src/rules/annotations/index.ts';
import { registrationRules } from '../../src/rules/registration/index.ts';
import { findingsOf } from '../support/examples.js';

const tool = { name: 'sort_rows', description: 'Sorts the rows.' };

describe('registration-failed', () => {
  const FAILED = "Failed to execute 'registerTool' on 'ModelContext': ";
  const unreadable = (key, why) =>
    `${FAILED}Failed to read the '${key}' property from 'ModelContextTool': ${why}`;
  const refusal = (name, message, toolName = 'sort_rows') => ({
    at: 0,
    name: toolName,
    error: { name, message },
  });

  // As Chromium 150 and 156 word them.
  test.each([
    ['InvalidStateError', 'Duplicate tool name', 'Abort the earlier'],
    ['InvalidStateError', `${FAILED}Invalid tool name`, '1 to 128'],
    ['InvalidStateError', `${FAILED}Description is required`, 'a description that'],
    ['TypeError', unreadable('name', 'Required member is undefined.'), '1 to 128'],
    ['TypeError', unreadable('execute', 'Required member is undefined.'), 'an execute function.'],
    ['TypeError', unreadable('inputSchema', "Failed to convert value to 'object'."), 'not as a string'],
    [
      'TypeError',
      `${FAILED}Converting circular structure to JSON\n --- property 'name' closes the circle`,
      'no cycle',
    ],
    ['SecurityError', 'Only secure origins are allowed in the exposedTo list.', 'secure origin'],
    [
      'SecurityError',
      'document.modelContext cannot be used when document.domain is enabled.',
      'Origin-Agent-Cluster',
    ],
    [
      'NotAllowedError',
      'Access to the feature "tools" is disallowed by permissions policy.',
      'allow="tools"',
    ],
    ['Error', 'Tool already registered: schema_description', 'Abort the earlier'],
  ])('%s: %s', async (name, message, remedy) => {
    const frame = { isTop: false, refusals: [refusal(name, message)] };
    const [finding] = await findingsOf(registrationRules, { tools: [], frame });
    expect(finding.fix).toContain(remedy);
  });

  test('repeats fold into one finding, on the live tool of that frame', async () => {
    const duplicate = refusal('InvalidStateError', 'Duplicate tool name');
    const tools = [tool, { ...tool, frame: { url: 'https://other.example/' } }];
    expect(
      await findingsOf(registrationRules, { tools, frame: { refusals: [duplicate, duplicate] } }),
    ).toMatchObject([
      {
        message:
          'Registering "sort_rows" failed 2 times: Duplicate tool name. The first definition is still the live one.',
        toolName: 'sort_rows',
        tool: { key: '0' },
      },
    ]);
  });
});

test.each([
  [
    { annotations: { readOnly: true, untrusted_content: true } },
    'error',
    '{ readOnlyHint: true, untrustedContentHint: true }',
  ],
  [
    { annotations: { readOnlyHint: 'false', debugging: true } },
    'error',
    '{ readOnlyHint: false, debugging: true }',
  ],
  [{ annotations: { readOnlyHint: 1 } }, 'warning', '{ readOnlyHint: true }'],
  [{ annotations: { hints: { isReadOnly: true } } }, 'error', '{ readOnlyHint: true }'],
  [{ inputSchema: { annotations: { consequentialHint: true } } }, 'error', '{ consequentialHint: true }'],
  [{ annotations: { destructiveHint: true } }, 'warning', '{ consequentialHint: true }'],
  [
    { annotations: { destructiveHint: true, consequentialHint: true } },
    'info',
    '{ consequentialHint: true }',
  ],
  [{ annotations: { readOnlyHint: true, idempotentHint: true } }, 'info', '{ readOnlyHint: true }'],
])('annotation-invalid: %j', async (definition, severity, corrected) => {
  const [finding] = await findingsOf(annotationRules, { tools: [{ ...tool, ...definition }] });
  expect(finding).toMatchObject({ rule: 'annotation-invalid', severity, code: `annotations: ${corrected}` });
});
