import { RegExpParser, type AST } from '@eslint-community/regexpp';
import { compilePattern } from '../schema/pattern.ts';

const LONGEST_PATTERN = 500;
const LONGEST_SAMPLE = 1_000;
const CANDIDATES = [
  ...'xX1aA0',
  ...Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index)),
];

/**
 * A short text in the form of a pattern, stretched to `shortest` characters where the pattern repeats. The pattern
 * is read and never run. Lookarounds and backreferences are passed over, so a sample may fail: the validator will say.
 */
export function patternSample(pattern: string, shortest: number): string | undefined {
  if (pattern.length > LONGEST_PATTERN) return undefined;
  let flags = '';
  let lacking = 0;

  function sampleOf(node: AST.Pattern | AST.Element): string {
    switch (node.type) {
      case 'Pattern':
      case 'Group':
      case 'CapturingGroup':
        return (node.alternatives[0]?.elements ?? []).map(sampleOf).join('').slice(0, LONGEST_SAMPLE);
      case 'Character':
        return String.fromCodePoint(node.value);
      case 'CharacterClass':
      case 'CharacterSet':
      case 'ExpressionCharacterClass': {
        const matcher = new RegExp(node.raw, flags);
        return CANDIDATES.find((candidate) => matcher.test(candidate)) ?? '';
      }
      case 'Quantifier': {
        const one = sampleOf(node.element);
        const extra = Math.min(node.max - node.min, Math.ceil(Math.max(0, lacking) / (one.length || 1)));
        lacking -= extra * one.length;
        return one.repeat(Math.min(node.min + extra, LONGEST_SAMPLE / (one.length || 1)));
      }
      default:
        return '';
    }
  }

  try {
    flags = compilePattern(pattern).flags;
    const tree = new RegExpParser().parsePattern(pattern, 0, pattern.length, {
      unicode: flags === 'u',
      unicodeSets: flags === 'v',
    });
    lacking = shortest - sampleOf(tree).length;
    return sampleOf(tree);
  } catch {
    // No regular expression, which is a finding of its own.
    return undefined;
  }
}
