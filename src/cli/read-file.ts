import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { getSystemErrorMap } from 'node:util';
import { refuseOversized } from '../files/size.ts';

const STANDARD_INPUT = '-';
export const nameOfFile = (file: string) => (file === STANDARD_INPUT ? 'stdin' : file);

async function readText(file: string): Promise<string> {
  if (file !== STANDARD_INPUT) refuseOversized((await stat(file)).size);
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of file === STANDARD_INPUT ? process.stdin : createReadStream(file)) {
    refuseOversized((bytes += (chunk as Buffer).length));
    chunks.push(chunk as Buffer);
  }
  return new TextDecoder('utf-8', { fatal: true }).decode(Buffer.concat(chunks));
}

/** Says which file an error is about, without the system's codes. */
export function fileError(file: string, cause: unknown): Error {
  const { code, errno, message } = cause as NodeJS.ErrnoException;
  const problem =
    code === 'ERR_ENCODING_INVALID_ENCODED_DATA'
      ? 'It is not UTF-8 text. Save it as UTF-8.'
      : code === 'EISDIR'
        ? 'It is a folder, not a file.'
        : (getSystemErrorMap().get(errno ?? 0)?.[1] ?? message);
  return new Error(`${nameOfFile(file)}: ${problem}`, { cause });
}

/** Reads a file, or standard input for "-". Whatever goes wrong names the file. */
export async function readFileWith<Value>(file: string, read: (text: string) => Value): Promise<Value> {
  try {
    return read(await readText(file));
  } catch (cause) {
    throw fileError(file, cause);
  }
}
