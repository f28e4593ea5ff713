import { readdir } from 'node:fs/promises';
import os from 'node:os';

// Each *.bench.js exports a default async function that resolves to the rows of a table.
// Arguments pick files by name: npm run bench -- pane cli

const wanted = process.argv.slice(2);
const files = (await readdir(import.meta.dirname))
  .filter((file) => file.endsWith('.bench.js'))
  .filter((file) => wanted.length === 0 || wanted.includes(file.replace('.bench.js', '')));

console.log(`${os.availableParallelism()} cores of ${os.cpus()[0]?.model}, Node ${process.versions.node}`);
for (const file of files) {
  const { default: measure } = await import(`./${file}`);
  console.log(`\n${file}`);
  console.table(await measure());
}
