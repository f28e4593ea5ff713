import { showNames, showValue } from '../../text/excerpt.ts';
import { jsLiteral } from '../../text/literal.ts';
import type { ToolRule } from '../rule.ts';

const LONGEST = 128;
const VALID = /^[\w.-]{1,128}$/;
const REFUSED = /[^\w.-]/gu;

function faultOf(name: string): string {
  if (name === '') return 'it is empty';
  const refused = new Set(name.slice(0, LONGEST).match(REFUSED));
  return refused.size > 0 ? `it contains ${showNames([...refused])}` : `it has ${name.length} characters`;
}

function repaired(name: string): string {
  const plain = name.slice(0, LONGEST).normalize('NFKD').replace(/\p{M}/gu, '');
  return (plain.match(/[\w.-]+/g) ?? []).join('_').slice(0, LONGEST);
}

const named = (name: string) => [{ name, description: 'Waters every plant that is due today.' }];

export const nameInvalid: ToolRule = {
  id: 'name-invalid',
  scope: 'tool',
  severity: 'error',
  summary: 'The name is one that Chrome refuses, although a polyfill may accept it.',
  reason: 'In Chrome the registration fails, and the tool does not exist.',
  check({ definition: { name }, kind }) {
    if (VALID.test(name)) return [];
    const suggestion = repaired(name);
    return [
      {
        message: `Chrome refuses this name: ${faultOf(name)}.`,
        evidence: [showValue(name)],
        fix: `Use 1 to ${LONGEST} ASCII letters, digits, underscores, hyphens and dots.`,
        ...(suggestion && {
          code: kind === 'form' ? `toolname="${suggestion}"` : `name: ${jsLiteral(suggestion)}`,
        }),
      },
    ];
  },
  examples: {
    fires: [
      { note: 'a space', tools: named('water plants') },
      { note: 'an invisible joiner', tools: named('water\u200Dplants') },
      { note: 'too long', tools: named('water_plants_'.repeat(10)) },
    ],
    passes: [{ note: 'dots and hyphens', tools: named('garden.water-plants') }],
  },
};
