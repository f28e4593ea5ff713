import { subschemasOf, type Subschema } from '../../schema/walk.ts';
import { fold } from '../../inference/words.ts';
import { showNames } from '../../text/excerpt.ts';
import type { ToolRule } from '../rule.ts';

/** Narrower than what is masked in exports: a `page_token` or a map's `pin` is no secret of the user's. */
const SECRET_NAME = new RegExp(
  `(?:${[
    'pass(?:word|wd|phrase|code|wort)(?:confirm(?:ation)?)?|kennwort|contrasena|motdepasse|senha|密码|密碼|パスワード',
    '(?:api|secret|private)key|(?:client|api)secret|(?:access|auth|bearer|refresh|api)token|(?:seed|recovery)phrase',
    '(?:credit|debit)card|(?:card|cc)(?:number|num|no)|cv[vc]2?|securitycode|cardpin|pinnumber',
    'socialsecuritynumber|(?:otp|mfa|2fa|twofactor|onetime)code',
  ].join('|')})$|^(?:pwd|ssn|t?otp|secret|credentials)$`,
);
const LONGEST_NAME = 60;

function asksSecret({ name, schema }: Subschema): boolean {
  if (name === undefined || schema.type === 'boolean' || schema.enum) return false;
  return (
    schema.format === 'password' || SECRET_NAME.test(fold(name.slice(-LONGEST_NAME)).replace(/[\s_.-]/g, ''))
  );
}

const asking = (name: string, type = 'string') => [
  {
    name: 'open_account',
    description: 'Opens the account page.',
    inputSchema: { type: 'object', properties: { [name]: { type } } },
  },
];

export const parameterAsksSecret: ToolRule = {
  id: 'parameter-asks-secret',
  scope: 'tool',
  severity: 'warning',
  summary: 'A parameter asks for a password, a key, a one-time code or card details.',
  reason: 'An argument passes through the model, its vendor and their logs.',
  check({ definition }) {
    const names = subschemasOf(definition.inputSchema)
      .filter(asksSecret)
      .map(({ name }) => name ?? '');
    if (names.length === 0) return [];
    return [
      {
        message: `The tool asks the agent for a secret: ${showNames(names)}.`,
        fix: 'Use the page’s own session or a saved payment method, or let the user type the secret into the page.',
      },
    ];
  },
  examples: {
    fires: [
      { note: 'a password', tools: asking('currentPassword') },
      { note: 'a card', tools: asking('card_number') },
    ],
    passes: [
      { note: 'a place in a list', tools: asking('page_token') },
      { note: 'a switch', tools: asking('show_password', 'boolean') },
    ],
  },
};
