import type { Finding } from '../../src/rules/rule.ts';
import { FindingCard } from '../findings/FindingCards.tsx';
import { formatCount } from '../ui/format.ts';
import { PageText } from '../ui/PageText.tsx';

const MOST_CARDS = 20;

interface ReviewProps {
  description: string;
  problem?: string;
  /** Absent while there is nothing to check. */
  findings?: Finding[];
}

export function Review({ description, problem, findings }: ReviewProps) {
  return (
    <section class="draft-review stack padded" aria-label="Review" tabIndex={0}>
      <h2>
        What an agent reads <span class="subtle">{formatCount(description.length, 'character')}</span>
      </h2>
      <p class="code-block" data-description>
        {description ? (
          <PageText text={description} />
        ) : (
          <span class="subtle">The fields make up the description.</span>
        )}
      </p>
      <h2>Findings</h2>
      {problem && <p class="notice tone-error">Not checked. {problem}</p>}
      {!findings && <p class="subtle">The checker starts once there is a name or a description.</p>}
      {findings?.length === 0 && !problem && (
        <p class="subtle">The checker finds nothing in this definition.</p>
      )}
      {findings?.slice(0, MOST_CARDS).map((finding, index) => (
        <FindingCard key={index} finding={finding} isDraft />
      ))}
      {findings && findings.length > MOST_CARDS && (
        <p class="subtle">Fix these to see {formatCount(findings.length - MOST_CARDS, 'further finding')}.</p>
      )}
    </section>
  );
}
