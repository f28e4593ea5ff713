import type { ValueProblem } from '../../schema/verdict.ts';
import { excerpt } from '../../text/excerpt.ts';

const MOST_LISTED = 5;

export function problemLines(problems: ValueProblem[]): string[] {
  return problems.slice(0, MOST_LISTED).map(({ message }) => excerpt(message, 200));
}
