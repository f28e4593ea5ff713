// One fresh process of rules.bench.js, given the folder with the bundled rules and the definitions.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { medianOf } from './timing.js';

const WARM_RUNS = 5;

const fileOf = (name) => pathToFileURL(join(process.argv[2], name));
const json = readFileSync(fileOf('definitions.json'), 'utf8');

const start = performance.now();
const { RULES } = await import(fileOf('rules.mjs'));
const { checkPage, checkTool } = await import(fileOf('run.mjs'));
const loading = performance.now() - start;

let findings;

function timeCheck() {
  // Parsed anew each time, since the rules remember a definition that they have read.
  const tools = JSON.parse(json).map((definition) => ({ key: definition.name, kind: 'file', definition }));
  const start = performance.now();
  findings = tools.flatMap((tool) => checkTool(RULES, tool));
  for (const finding of checkPage(RULES, { tools, frames: [] })) if (finding) findings.push(finding);
  return performance.now() - start;
}

const cold = timeCheck();
const warm = await medianOf(WARM_RUNS, timeCheck);
const fault = findings.find(({ rule }) => rule === 'rule-failed');
if (fault) throw new Error(fault.message);
console.log(
  JSON.stringify({ 'loading ms': loading, 'cold ms': cold, 'warm ms': warm, findings: findings.length }),
);
