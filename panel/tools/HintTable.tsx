import { inferHints } from '../../src/inference/infer.ts';
import { childOf } from '../../src/model/json.ts';
import { HINTS, type Hint, type Tool } from '../../src/model/tool.ts';
import { correctedAnnotations, observedHint } from '../../src/rules/hint-summary.ts';
import type { Finding } from '../../src/rules/rule.ts';
import { jsLiteral } from '../../src/text/literal.ts';
import { undismissed } from '../state/findings.ts';
import { CodeBlock, shortText } from '../ui/PageText.tsx';

function declaredText({ definition, listedOnly }: Tool, key: string): string {
  const value = childOf(definition.annotations, key);
  if (listedOnly && !value) return 'false or not stated';
  return value === undefined ? 'not stated' : shortText(JSON.stringify(value));
}

/** Declared beside inferred and observed, and the annotations that would agree with them. */
export function HintTable({ tool, findings }: { tool: Tool; findings: Finding[] }) {
  const { definition } = tool;
  if (tool.kind === 'form') return <p class="subtle">A form cannot carry annotations.</p>;
  const inferred = inferHints(definition);
  const corrected = correctedAnnotations(definition, undismissed(findings));
  const differs = (hint: Hint) =>
    (corrected[hint] ?? false) !== (childOf(definition.annotations, hint) ?? false);
  return (
    <>
      <table class="facts hints">
        <thead>
          <tr>
            <th>Annotation</th>
            <th>Declared</th>
            <th title="From the name and description">Inferred</th>
            <th title="From what calls did. Seeing nothing proves nothing.">Observed</th>
          </tr>
        </thead>
        <tbody>
          {HINTS.map((hint) => {
            const observed = observedHint(findings, hint);
            return (
              <tr key={hint} data-hint={hint}>
                <th class="mono" scope="row">
                  {hint}
                </th>
                <td>
                  <span class={differs(hint) ? 'badge tone-warning' : undefined}>
                    {declaredText(tool, hint)}
                  </span>
                </td>
                <td title={inferred[hint].because}>{`${inferred[hint].value ?? 'unclear'}`}</td>
                <td>
                  {observed === undefined ? (
                    <span class="subtle">no evidence</span>
                  ) : (
                    <span class="badge tone-error">{`${observed}`}</span>
                  )}
                </td>
              </tr>
            );
          })}
          {childOf(definition.annotations, 'debugging') !== undefined && (
            <tr>
              <th class="mono" scope="row">
                debugging
              </th>
              <td colSpan={3}>{declaredText(tool, 'debugging')}</td>
            </tr>
          )}
        </tbody>
      </table>
      {HINTS.some(differs) && (
        <details>
          <summary>Corrected annotations</summary>
          <CodeBlock
            code={`annotations: ${jsLiteral(corrected)},`}
            copyLabel="Copy the corrected annotations"
          />
        </details>
      )}
    </>
  );
}
