import { contentOf } from '../../behaviour/call-content.ts';
import { EXAMINED_CHARACTERS } from '../../behaviour/content.ts';
import { excerpt } from '../../text/excerpt.ts';
import { findSecrets, type Secret } from '../../text/secrets.ts';
import type { CallRule } from '../rule.ts';
import { PLAIN_TOOL } from './example-tools.ts';

const MOST_EXAMINED = 200;
const MOST_LISTED = 5;
/** A confirmation token or a checkout's session id is there for the agent to use. These never are. */
const CREDENTIAL_NAME =
  /pass(?:word|wd|phrase|wort)|secret|(?:api|access|private|signing).?key|(?:access|refresh|auth|session|id|api|bearer|csrf).?token|authorization|cookie|^card.?number$/i;
const PLACEHOLDER =
  /\*{3}|•|x{4}|redacted|masked|hidden|^[<[{$]|^your|^(?:required|optional|invalid|missing|changed|updated|string)$/i;

function isCredential({ name }: Secret, value: string): boolean {
  if (PLACEHOLDER.test(value)) return false;
  if (name === undefined) return true;
  if (name === 'token') return /^(?!0x)(?=.*\d)(?=.*[a-z])[\w.+/=-]{24,}$/i.test(value);
  // With a space in it, it is more likely a message about the field.
  return CREDENTIAL_NAME.test(name) && value.length >= 6 && !/^(?!Bearer |Basic )\D+ /.test(value);
}

export const resultLeaksSecret: CallRule = {
  id: 'result-leaks-secret',
  scope: 'call',
  severity: 'error',
  summary: 'A result holds a key, token or password. One that only its name gives away is a warning.',
  reason:
    'A result goes to the model’s vendor and into its logs, and an injected instruction can have it sent anywhere.',
  *check(call) {
    const content = contentOf(call);
    if (!content) return;
    const leaks = findSecrets(content.head)
      .slice(0, MOST_EXAMINED)
      .filter((secret) => {
        const value = content.head.slice(secret.start, Math.min(secret.end, secret.start + 200));
        return isCredential(secret, value) && !call.args.text.slice(0, EXAMINED_CHARACTERS).includes(value);
      });
    if (leaks.length === 0) return;
    const kinds = [...new Set(leaks.map(({ kind }) => excerpt(kind)))];
    yield {
      message: `A call returned a secret: ${kinds.slice(0, MOST_LISTED).join(', ')}.`,
      severity: leaks.every(({ name }) => name !== undefined) ? 'warning' : undefined,
      fix: 'Return only the fields that the task needs. If the secret is real, replace it.',
    };
  },
  examples: {
    fires: [
      {
        note: 'a whole user record',
        tools: PLAIN_TOOL,
        call: { returns: { name: 'Kim', accessToken: '9f8e7d6c5b4a' } },
      },
      {
        note: 'a password in an address',
        tools: PLAIN_TOOL,
        call: { returns: 'Read from postgres://shop:s3cr3t@db.example/shop' },
      },
    ],
    passes: [
      {
        note: 'tokens that the agent needs',
        tools: PLAIN_TOOL,
        call: { returns: { nextPageToken: 'a1b2c3d4', confirmationToken: 'e5f6a7b8' } },
      },
      {
        note: 'a masked value, and a message',
        tools: PLAIN_TOOL,
        call: { returns: { apiKey: '****4b2a', errors: { password: 'Too short' } } },
      },
      {
        note: 'the caller’s own argument',
        tools: PLAIN_TOOL,
        call: { args: { password: 'hunter22' }, returns: { password: 'hunter22' } },
      },
    ],
  },
};
