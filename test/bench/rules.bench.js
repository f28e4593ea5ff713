import { execFileSync } from 'node:child_process';
import { mkdtempDisposableSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { makeDefinitions } from './definitions.js';
import { median } from './timing.js';

const RUNS = 5;
const CASES = new URL('../unit/hint-cases/', import.meta.url);

/** Every fourth tool is described in one of the other languages. */
function inAllLanguages(definitions) {
  const descriptions = readdirSync(CASES)
    .filter((file) => file !== 'english.txt')
    .flatMap((file) => readFileSync(new URL(file, CASES), 'utf8').match(/(?<= \| ).+/g));
  return definitions.map((definition, index) =>
    index % 4 === 0
      ? { ...definition, description: `${descriptions[(index / 4) % descriptions.length]} (${index})` }
      : definition,
  );
}

function withLongDescription([definition]) {
  return [{ ...definition, description: ''.padEnd(1_000_000, `${definition.description} `) }];
}

const WORKLOADS = {
  '1,000 tools in English': () => makeDefinitions(1_000),
  '1,000 tools in 7 languages': () => inAllLanguages(makeDefinitions(1_000)),
  '10,000 tools in 7 languages': () => inAllLanguages(makeDefinitions(10_000)),
  'a 1 MB description': () => withLongDescription(makeDefinitions(1)),
};

/** Bundled as the product is: loading the sources would time the stripping of their types. */
function bundleRules(outDir) {
  const source = (file) => join(import.meta.dirname, '../../src/rules', file);
  return build({
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    ssr: { noExternal: true },
    build: {
      ssr: true,
      outDir,
      rolldownOptions: {
        input: { rules: source('index.ts'), run: source('run.ts') },
        output: { entryFileNames: '[name].mjs', chunkFileNames: '[name]-[hash].mjs' },
      },
    },
  });
}

function rowOf(workload, folder) {
  const runs = Array.from({ length: RUNS }, () =>
    JSON.parse(execFileSync(process.execPath, [join(import.meta.dirname, 'rules-process.js'), folder])),
  );
  const columns = Object.keys(runs[0]).map((column) => [column, median(runs.map((run) => run[column]))]);
  return { workload, ...Object.fromEntries(columns) };
}

export default async function measure() {
  using scratch = mkdtempDisposableSync(join(tmpdir(), 'rules-bench-'));
  const folder = scratch.path;
  await bundleRules(folder);
  return Object.entries(WORKLOADS).map(([workload, definitions]) => {
    writeFileSync(join(folder, 'definitions.json'), JSON.stringify(definitions()));
    return rowOf(workload, folder);
  });
}
