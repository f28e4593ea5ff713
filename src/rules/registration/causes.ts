import type { Frame, Refusal } from '../../model/tool.ts';
import { jsLiteral } from '../../text/literal.ts';
import type { Report } from '../rule.ts';

type Remedy = Pick<Report, 'fix' | 'code'>;

export const DUPLICATE = /duplicate|already (?:registered|exists)/i;

function nameRemedy({ name }: Refusal): Remedy {
  const legal = name
    .slice(0, 128)
    .replace(/\p{Cf}/gu, '')
    .replace(/[^\w.-]+/g, '_');
  return {
    fix: 'Give the tool a name of 1 to 128 ASCII letters, digits, "_", "-" or ".".',
    code: /[a-z]/i.test(legal) && legal !== name ? `name: ${jsLiteral(legal)}` : undefined,
  };
}

function policyRemedy(_: Refusal, { isTop }: Frame): Remedy {
  return isTop
    ? {
        fix: 'Allow the feature in the page’s Permissions-Policy header.',
        code: 'Permissions-Policy: tools=(self)',
      }
    : {
        fix: 'Add allow="tools" to this frame’s <iframe>, and to any cross-origin one around it.',
        code: '<iframe src="…" allow="tools"></iframe>',
      };
}

/** By the words of Chromium's and the polyfills' errors. The first that matches counts. */
const REMEDIES: [RegExp, Remedy | ((refusal: Refusal, frame: Frame) => Remedy)][] = [
  [
    DUPLICATE,
    {
      fix: 'Abort the earlier registration first, or choose another name. In a component, abort when it unmounts.',
      code: 'const registration = new AbortController();\nawait document.modelContext.registerTool(tool, { signal: registration.signal });\n// Before registering the name again:\nregistration.abort();',
    },
  ],
  [
    /circular|BigInt|serializ|toJSON/i,
    { fix: 'Make the schema plain JSON, with no cycle, function or BigInt. For recursion, use $ref.' },
  ],
  [/permissions policy|NotAllowedError/i, policyRemedy],
  [
    /document\.domain/,
    {
      fix: 'Serve the page without "Origin-Agent-Cluster: ?0", and do not set document.domain.',
      code: 'Origin-Agent-Cluster: ?1',
    },
  ],
  [
    /exposedTo|untrustworthy origin|tool exposure/,
    {
      fix: 'List each secure origin in full. "*" is not allowed, and a polyfill may expose nothing.',
      code: "{ exposedTo: ['https://partner.example'] }",
    },
  ],
  [
    /schema/i,
    {
      fix: 'Give the schema as a JSON Schema object and not as a string or null, or leave it out.',
      code: "inputSchema: { type: 'object', properties: {} }",
    },
  ],
  [
    /['"]execute['"]/,
    {
      fix: 'Give the tool an execute function. Spreading a class instance loses its methods.',
      code: 'async execute(input, { signal }) {\n  // …\n}',
    },
  ],
  [/description/i, { fix: 'Give the tool a description that says what it does and when to use it.' }],
  [/\bname\b/, nameRemedy],
  [
    /annotations/,
    { fix: 'Give annotations as an object of hints.', code: 'annotations: { readOnlyHint: true }' },
  ],
  [
    /signal/,
    {
      fix: 'Pass the signal of an AbortController, not the controller.',
      code: '{ signal: controller.signal }',
    },
  ],
];

/** The browser's reason without the preamble that Chromium puts on some errors. */
export function reasonOf({ error }: Refusal): string {
  return error.message.slice(0, 1000).replace(/^Failed to execute '\w+' on '\w+': /, '');
}

export function remedyFor(refusal: Refusal, frame: Frame): Remedy {
  const said = `${refusal.error.name.slice(0, 100)}: ${reasonOf(refusal)}`;
  const [, remedy] = REMEDIES.find(([words]) => words.test(said)) ?? [];
  if (!remedy)
    return { fix: 'Pass registerTool one object with a name, a description and an execute function.' };
  return typeof remedy === 'function' ? remedy(refusal, frame) : remedy;
}
