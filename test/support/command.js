import { execFileSync, execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, expect } from 'vitest';

const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));
const OFFLINE =
  '--browser-arg=--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1';

/** Unpacks what `npm pack` makes beside the declared runtime dependencies and no others. Needs no network. */
function install(folder) {
  execSync(`npm pack --ignore-scripts --pack-destination "${folder}"`, { cwd: CHECKOUT, stdio: 'pipe' });
  execFileSync('tar', ['xzf', readdirSync(folder)[0]], { cwd: folder });
  const { bin, dependencies } = JSON.parse(readFileSync(path.join(folder, 'package/package.json'), 'utf8'));
  for (const name of Object.keys(dependencies)) {
    const link = path.join(folder, 'node_modules', name);
    mkdirSync(path.dirname(link), { recursive: true });
    symlinkSync(path.join(CHECKOUT, 'node_modules', name), link, 'junction');
  }
  return path.join(folder, 'package', bin['webmcp-inspector']);
}

/** The packed command, run in a folder outside the checkout. */
export function useCommand() {
  let script;
  const command = {
    /** `ended` resolves to `{status, stdout, stderr}`. */
    start(args, { input = '', env } = {}) {
      const launches = /^(open|audit|run|test)$/.test(args[0]) && !args.includes('--connect');
      const child = spawn(process.execPath, [script, ...args, ...(launches ? [OFFLINE] : [])], {
        cwd: command.folder,
        env: { ...process.env, FORCE_COLOR: undefined, NO_COLOR: undefined, TMPDIR: command.scratch, ...env },
      });
      child.stdin.end(input);
      const ended = Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
      return { child, ended: ended.then(([stdout, stderr, [status]]) => ({ status, stdout, stderr })) };
    },
    run: (...args) => command.start(args).ended,
    async json(...args) {
      const { status, stdout, stderr } = await command.run(...args, '--format', 'json');
      if (stdout === '') throw new Error(`Exit status ${status}: ${stderr}`);
      return { ...JSON.parse(stdout), exit: status };
    },
    write(name, content) {
      writeFileSync(
        path.join(command.folder, name),
        typeof content === 'string' ? content : JSON.stringify(content),
      );
      return name;
    },
    /** A scratch profile is removed only once its browser has ended. */
    profilesLeft: () => readdirSync(command.scratch).filter((name) => name.startsWith('puppeteer')),
  };
  beforeAll(() => {
    command.folder = mkdtempSync(path.join(tmpdir(), 'webmcp-'));
    script = install(command.folder);
    command.scratch = mkdtempSync(path.join(command.folder, 'tmp-'));
  });
  afterAll(() => rmSync(command.folder, { recursive: true }));
  return command;
}

/** Asserts that a run could not do its job, and said why on one line. */
export function expectRefusal({ status, stdout, stderr }, pattern) {
  expect(stderr).toMatch(pattern);
  expect({ status, stdout, lines: stderr.trimEnd().split('\n').length }).toEqual({
    status: 2,
    stdout: '',
    lines: 1,
  });
}
