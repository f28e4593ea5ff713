import { RULES } from '../../rules/index.ts';

export function listRules(): void {
  const width = Math.max(...RULES.map(({ id }) => id.length));
  const lines = RULES.map(
    ({ id, severity, summary }) => `${id.padEnd(width)}  ${severity.padEnd(7)}  ${summary}\n`,
  );
  process.stdout.write(lines.join(''));
}
