import { SEVERITIES, type Finding } from '../../src/rules/rule.ts';
import { formatCount, formatNumber } from '../ui/format.ts';
import { Icon } from '../ui/Icon.tsx';

const SEVERITY_NOUNS = { error: 'error', warning: 'warning', info: 'note' };

export function FindingCounts({ findings }: { findings: readonly Finding[] }) {
  const counts = { error: 0, warning: 0, info: 0 };
  for (const { severity } of findings) counts[severity]++;
  return (
    <>
      {SEVERITIES.filter((severity) => counts[severity] > 0).map((severity) => {
        const label = formatCount(counts[severity], SEVERITY_NOUNS[severity]);
        return (
          <span
            key={severity}
            class={`cell-group tone-${severity}`}
            role="img"
            aria-label={label}
            title={label}
          >
            <Icon name={severity} />
            {formatNumber(counts[severity])}
          </span>
        );
      })}
    </>
  );
}
