import { constants } from 'node:os';
import { styleText } from 'node:util';
import { safeLine } from '../reports/subject.ts';
import type { Paint } from '../reports/text.ts';

export const EXIT = { clean: 0, failed: 1, unable: 2 } as const;

/** Not Node's own test of the stream, which lets FORCE_COLOR overrule NO_COLOR and prints a warning. */
export function paintFor(stream: { isTTY?: boolean }): Paint {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  const isWanted = FORCE_COLOR ? FORCE_COLOR !== '0' : Boolean(stream.isTTY) && TERM !== 'dumb';
  return (style, text) => (isWanted && !NO_COLOR ? styleText(style, text, { validateStream: false }) : text);
}

/** Progress and errors: one line on stderr. */
export function tell(message: string): void {
  process.stderr.write(`${safeLine(message)}\n`);
}

/** The exit status is that of the worst thing that happened. */
export function exitWithAtLeast(status: number): void {
  process.exitCode = Math.max(Number(process.exitCode ?? EXIT.clean), status);
}

export function reportInability(error: unknown): void {
  tell(`webmcp-inspector: ${error instanceof Error ? error.message : String(error)}`);
  exitWithAtLeast(EXIT.unable);
}

/** Fires on Ctrl-C and its like, for the job to wind up. A second one ends the process at once. */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(name, () => {
      exitWithAtLeast(128 + constants.signals[name]);
      if (controller.signal.aborted) process.exit();
      controller.abort(new Error('Interrupted.'));
    });
  }
  return controller.signal;
}
