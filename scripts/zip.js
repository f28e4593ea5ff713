// Packs dist/ for a release or the Chrome Web Store, which wants manifest.json at the archive's root.
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { zipSync } from 'fflate';

const files = { LICENSE: readFileSync('LICENSE') };
for (const name of readdirSync('dist', { recursive: true }).sort()) {
  const file = path.join('dist', name);
  if (statSync(file).isFile()) files[name.replaceAll(path.sep, '/')] = readFileSync(file);
}
const { name, version } = JSON.parse(readFileSync('package.json', 'utf8'));
const archive = process.argv[2] ?? `${name}-${version}.zip`;
// A fixed date makes one build give one archive.
writeFileSync(archive, zipSync(files, { level: 9, mtime: new Date(2020, 0) }));
console.log(archive);
