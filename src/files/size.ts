import { LIMITS } from '../protocol/limits.ts';

export function refuseOversized(bytes: number): void {
  if (bytes > LIMITS.importBytes) {
    throw new Error(`The file is larger than the limit of ${LIMITS.importBytes / 1e6} MB.`);
  }
}
