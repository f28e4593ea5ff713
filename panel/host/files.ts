import { refuseOversized } from '../../src/files/size.ts';

/** The browser may still be reading the blob while it asks where to save it. */
const KEEP_BLOB_MS = 60_000;

export function downloadFile(name: string, content: string | Blob): void {
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_BLOB_MS);
}

/** Call it from a click. `undefined` where the user cancels; rejects for a file past the size limit. */
export async function pickFile(): Promise<{ name: string; text: string } | undefined> {
  const input = Object.assign(document.createElement('input'), {
    type: 'file',
    accept: '.json',
    hidden: true,
  });
  document.body.append(input);
  await new Promise((resolve) => {
    input.addEventListener('change', resolve);
    input.addEventListener('cancel', resolve);
    input.click();
  });
  input.remove();
  const file = input.files?.[0];
  if (!file) return undefined;
  refuseOversized(file.size);
  return { name: file.name, text: await file.text() };
}
