// Measures the four hint rules on a labelled corpus. docs/accuracy.md describes its format.
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { hintRules } from '../src/rules/hints/index.ts';
import { checkTool } from '../src/rules/run.ts';

/** Each rule, the label that it answers to, and the annotations under which it can fire. */
const MEASURES = [
  { rule: 'untrusted-hint-missing', label: 'untrusted', firesOn: true },
  { rule: 'consequential-hint-missing', label: 'consequential', firesOn: true },
  { rule: 'read-only-hint-missing', label: 'readOnly', firesOn: true },
  { rule: 'read-only-hint-wrong', label: 'readOnly', firesOn: false, annotations: { readOnlyHint: true } },
];

function judge(entries, { rule, label, firesOn, annotations }) {
  return entries
    .filter((entry) => typeof entry.labels[label] === 'boolean')
    .map(({ name, description, inputSchema, labels }) => {
      const definition = { name, description, inputSchema, annotations };
      const findings = checkTool(hintRules, { key: name, kind: 'file', definition });
      const finding = findings.find((found) => found.rule === rule);
      return { definition, finding, expected: labels[label] === firesOn };
    });
}

function share(part, whole) {
  return whole === 0 ? 'no cases' : `${Math.round((100 * part) / whole)}% (${part}/${whole})`;
}

function scoresOf(cases) {
  const fired = cases.filter(({ finding }) => finding);
  const right = fired.filter(({ expected }) => expected).length;
  return {
    precision: share(right, fired.length),
    recall: share(right, cases.filter(({ expected }) => expected).length),
  };
}

function printMisses(rule, cases) {
  for (const { definition, finding, expected } of cases) {
    if (Boolean(finding) === expected) continue;
    const kind = finding ? `false alarm (${finding.evidence[0]})` : 'missed';
    console.log(`${rule}: ${kind}: ${definition.name}: ${JSON.stringify(definition.description)}`);
  }
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { misses: { type: 'boolean' } },
});
if (positionals.length === 0) {
  console.error('Usage: node scripts/accuracy.js CORPUS.jsonl... [--misses]');
  process.exit(2);
}

const entries = positionals
  .flatMap((path) => new TextDecoder().decode(readFileSync(path)).split('\n'))
  .filter((line) => line.trim())
  .map((line) => JSON.parse(line));

const scores = {};
for (const measure of MEASURES) {
  const cases = judge(entries, measure);
  if (values.misses) printMisses(measure.rule, cases);
  scores[measure.rule] = scoresOf(cases);
}
console.log(`${entries.length} definitions`);
console.table(scores);
