import { execFileSync } from 'node:child_process';
import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import packageJson from '../../package.json' with { type: 'json' };
import { openOnPanel } from '../../src/cli/devtools.ts';
import { LIMITS } from '../../src/protocol/limits.ts';
import { expectRefusal, useCommand } from '../support/command.js';
import { launchOffline } from '../support/devtools.js';

const command = useCommand();
const sample = (name) => fileURLToPath(new URL(`../samples/${name}`, import.meta.url));
const WARNED = [
  {
    name: 'list_comments',
    description: 'Lists the comments that visitors wrote.',
    annotations: { readOnlyHint: true },
  },
];
const RULE = 'untrusted-hint-missing';

describe('the package', () => {
  test('gives its version, help and rules', async () => {
    expect((await command.run('--version')).stdout).toBe(`${packageJson.version}\n`);
    expect(await command.run('--help')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('audit'),
    });
    expect((await command.run('rules')).stdout).toMatch(/^read-only-violated +error/m);
    expectRefusal(await command.run('lint'), /missing required argument/);
  });

  test('holds an extension of its own version, which opens on the panel', async () => {
    const extensionDir = (await command.run('path')).stdout.trim();
    expect(JSON.parse(readFileSync(path.join(extensionDir, 'manifest.json'), 'utf8')).version).toBe(
      packageJson.version,
    );
    const browser = await launchOffline({ extensionDir });
    const isShown = await openOnPanel(await browser.newPage());
    await browser.close();
    expect(isShown).toBe(true);
  });

  test.runIf(process.platform === 'linux')('with no display, open audits the demo instead', async () => {
    const { status, stdout, stderr } = await command.start(['open'], {
      env: { DISPLAY: '', WAYLAND_DISPLAY: '' },
    }).ended;
    expect(stderr).toMatch(/no display[^]*Load unpacked/);
    expect(stdout).toContain('search_products');
    expect(status).toBe(0);
  });

  test('the archive has the manifest at its root', () => {
    const archive = path.join(command.folder, 'extension.zip');
    execFileSync(process.execPath, ['scripts/zip.js', archive]);
    expect(Object.keys(unzipSync(readFileSync(archive)))).toEqual(
      expect.arrayContaining(['manifest.json', 'panel/panel.html']),
    );
  });
});

describe('lint', () => {
  const lint = (...flags) => command.json('lint', command.write('warned.json', WARNED), ...flags);
  const severityIn = ({ findings }) => findings.find(({ rule }) => rule === RULE)?.severity;

  test('fails at the chosen severity', async () => {
    expect(await lint()).toMatchObject({ exit: 0, tools: [{ name: 'list_comments' }] });
    expect((await lint('--fail-on', 'warning')).exit).toBe(1);
    expect((await lint('--rule', `${RULE}=error`)).exit).toBe(1);
    expect((await lint('--rule', `${RULE}=error`, '--fail-on', 'never')).exit).toBe(0);
  });

  test('takes settings from a file, which flags outrank', async () => {
    const config = command.write('settings.json', `\uFEFF{"rules": {"${RULE}": "off"}}\r\n`);
    expect(severityIn(await lint('--config', config))).toBeUndefined();
    expect(severityIn(await lint('--config', config, '--rule', `${RULE}=info`))).toBe('info');
  });

  test('reads version 1 of the config file, the report and the recording', async () => {
    const { exit, findings } = await command.json(
      'lint',
      sample('report-v1.json'),
      '--config',
      sample('config-v1.json'),
    );
    expect(findings).toContainEqual(
      expect.objectContaining({ rule: 'annotation-invalid', severity: 'info' }),
    );
    expect(findings.map(({ rule }) => rule)).not.toContain('description-without-usage');
    expect(exit).toBe(1);
    expect(
      (await command.json('lint', sample('recording-v1.json'))).findings.map(({ rule }) => rule),
    ).toContain('read-only-violated');
  });

  test('reads standard input, colours only on request when piped, and saves a report', async () => {
    const input = JSON.stringify(WARNED);
    const { stdout } = await command.start(['lint', '-', '-f', 'markdown', '-o', 'out/report.md'], {
      input,
      env: { CI: '1' },
    }).ended;
    expect(stdout).toContain(`  ${RULE}\n`);
    expect(readFileSync(path.join(command.folder, 'out/report.md'), 'utf8')).toContain(`\`${RULE}\``);
    expect((await command.start(['lint', '-'], { input, env: { FORCE_COLOR: '1' } }).ended).stdout).toContain(
      '\x1b[33m',
    );
  });

  test('says so where a file has no tools', async () => {
    expect((await command.run('lint', command.write('none.json', []))).stdout).toContain(
      'The file has no tools.',
    );
  });

  test('refuses bad input on one line', async () => {
    const inFolder = (name) => path.join(command.folder, name);
    writeFileSync(inFolder('wide.json'), '\uFEFF[]', 'utf16le');
    truncateSync(inFolder(command.write('huge.json', '')), LIMITS.importBytes + 1);
    const good = command.write('good.json', WARNED);
    for (const [args, message] of [
      [['absent.json'], /absent\.json: no such file/],
      [['.'], /is a folder/],
      [['wide.json'], /wide\.json: It is not UTF-8/],
      [['huge.json'], /huge\.json: .*limit of 400 MB/],
      [[good, command.write('broken.json', '[\n{]')], /broken\.json: Not JSON at line 2, column 2/],
      [
        [command.write('newer.json', { format: 'webmcp-inspector-tools', version: 2, tools: [] })],
        /version 2/,
      ],
      [[good, '--rule', 'no-such-rule=off'], /no rule "no-such-rule"/],
      [
        [good, '--config', command.write('typo.json', { failon: 'info' })],
        /typo\.json: failon is not a known key/,
      ],
    ]) {
      expectRefusal(await command.run('lint', ...args), message);
    }
  });
});
