import { existsSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

/** The built command runs from lib/, beside dist/ and demo/. */
export const packageUrl = new URL('..', import.meta.url);

export function extensionFolder(): string {
  const folder = path.join(fileURLToPath(packageUrl), 'dist');
  if (existsSync(path.join(folder, 'manifest.json'))) return folder;
  throw new Error(`The extension is not in ${folder}. Run "npm run build".`);
}
