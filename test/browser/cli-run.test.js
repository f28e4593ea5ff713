import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { expectRefusal, useCommand } from '../support/command.js';
import { startSite } from '../support/site.js';

const command = useCommand();
let site, url;
beforeAll(async () => {
  site = await startSite();
  site.route('/slow', () => new Promise(() => {}));
  site.route('/item', { json: {} });
  site.route('/found', { body: '<script type="application/ld+json">{"hits":2}</script>' });
  url = site.page(`
    <form toolname="search" tooldescription="Searches." toolautosubmit action="/found"><input name="q"></form>
    <script>
      add('double', { inputSchema: { type: 'object', properties: { n: { type: 'number' } }, required: ['n'] }, execute: ({ n }) => ({ twice: n * 2 }) });
      add('spin', { inputSchema: { type: 'object', properties: { s: { type: 'string', pattern: '^(a+)+$' } } }, execute: () => 'ran' });
      add('shout', { execute: () => '\\x1b[2Jgone\\x9b' });
      add('fail', { execute: () => { throw new Error('Out of stock'); } });
      add('slow', { execute: (_, { signal }) => { signal.onabort = () => navigator.sendBeacon('/aborted'); return fetch('/slow', { signal }); } });
      add('count', { execute: () => (localStorage.count = Number(localStorage.count ?? 0) + 1) });
      add('get_item', { annotations: { readOnlyHint: true }, execute: async () => (await fetch('/item', { method: 'PUT' })).status });
    </script>`);
});
beforeEach(() => (site.requests.length = 0));
afterAll(() => site.close());

const paths = () => site.requests.map(({ path }) => path);

describe('run', () => {
  test('prints the result, of arguments from the flag or from standard input', async () => {
    const expected = { status: 0, stdout: '{\n  "twice": 42\n}\n', stderr: '' };
    expect(await command.run('run', url, 'double', '--args', '{"n":21}')).toEqual(expected);
    expect(
      await command.start(['run', url, 'double', '--args', '@-'], { input: '\uFEFF{"n":21}\r\n' }).ended,
    ).toEqual(expected);
  });

  test('refuses what it cannot send', async () => {
    expectRefusal(await command.run('run', url, 'double', '--args', '{"n":}'), /--args: .*line 1, column 6/);
    expectRefusal(await command.run('run', url, 'double', '--args', '{"n":"x"}'), /invalid.*"?n"? .*number/);
    expectRefusal(
      await command.run('run', url, 'double', '--args', '{"n":9007199254740993}'),
      /would be rounded/,
    );
    expectRefusal(await command.run('run', url, 'triple'), /no tool "triple".*double, spin/);
    expect((await command.json('run', url, 'double', '--args', '{"n":"4"}', '--force')).result).toEqual({
      twice: 8,
    });
  });

  test('stops a pattern that backtracks', async () => {
    const { stdout, stderr } = await command.run('run', url, 'spin', '--args', `{"s":"${'a'.repeat(60)}!"}`);
    expect([stdout, stderr]).toEqual(['ran\n', expect.stringContaining('longer than the limit')]);
  });

  test('keeps escapes out of the terminal, and exact in JSON', async () => {
    expect((await command.run('run', url, 'shout')).stdout).toBe('⟨U+001B⟩[2Jgone⟨U+009B⟩\n');
    expect((await command.json('run', url, 'shout')).result).toBe('\x1b[2Jgone\x9b');
  });

  test('exits with 1 for a call that throws or lies', async () => {
    expect(await command.run('run', url, 'fail')).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining('Out of stock'),
    });
    expect(await command.run('run', url, 'get_item')).toMatchObject({
      status: 1,
      stdout: '200\n',
      stderr: expect.stringContaining('read-only-violated'),
    });
  });

  test('follows a form to its answer', async () => {
    expect(await command.json('run', url, 'search', '--args', '{"q":"tea"}')).toMatchObject({
      exit: 0,
      status: 'ok',
      destination: `${site.origin}/found?q=tea`,
      result: [{ hits: 2 }],
    });
  });

  test('aborts the tool at --timeout', async () => {
    expect(await command.json('run', url, 'slow', '--timeout', '3s')).toMatchObject({
      exit: 1,
      status: 'aborted',
      error: expect.stringContaining('3 s'),
    });
    expect(paths()).toContain('/aborted');
  });

  test('aborts the tool and closes the browser on Ctrl-C', async () => {
    const { child, ended } = command.start(['run', url, 'slow']);
    await expect.poll(paths).toContain('/slow');
    child.kill('SIGINT');
    expect(await ended).toMatchObject({ status: 130, stderr: expect.stringContaining('Interrupted') });
    expect(paths()).toContain('/aborted');
    expect(command.profilesLeft()).toEqual([]);
  });
});

describe('scenarios', () => {
  const save = (...scenarios) =>
    command.write('scenarios.json', { format: 'webmcp-inspector-scenarios', version: 1, scenarios });
  const counting = (name, start = url) => ({
    name,
    url: start,
    steps: [
      { tool: 'count', checks: [{ path: '', equals: 1 }] },
      {
        tool: 'double',
        references: [{ argument: '/n', step: 1, path: '' }],
        checks: [{ path: '/twice', equals: 2 }],
      },
    ],
  });

  test('each starts afresh, with progress on stderr', async () => {
    const { status, stdout, stderr } = await command.run('test', save(counting('First'), counting('Second')));
    expect(stderr).toContain('Scenario Second\n  1/2 count: passed\n  2/2 double: passed\n');
    expect(stdout).toContain('2 scenarios: 2 passed, 0 failed.');
    expect(status).toBe(0);
  });

  test('a failed step is named, and the other scenarios still run', async () => {
    const file = save({ name: 'Buy', url, steps: [{ tool: 'fail' }, { tool: 'count' }] }, counting('Count'));
    const { exit, scenarios } = await command.json('test', file);
    expect(scenarios.map(({ status }) => status)).toEqual(['failed', 'passed']);
    expect(scenarios[0].steps).toEqual([
      { tool: 'fail', status: 'failed', message: 'The call failed: Out of stock' },
      { tool: 'count', status: 'skipped' },
    ]);
    expect(exit).toBe(1);
  });

  test('--origin moves the start page, and one must be known', async () => {
    const moved = counting('Moved', url.replace(site.origin, 'https://shop.test'));
    expect((await command.json('test', save(moved), '--origin', site.origin)).exit).toBe(0);
    expectRefusal(await command.run('test', save({ name: 'Lost', steps: [] })), /no start page/);
  });

  test('audit adds what their calls show, once', async () => {
    const lie = { name: 'Lie', steps: [{ tool: 'get_item' }] };
    const { tools, findings, exit } = await command.json('audit', url, '--scenario', save(lie, lie));
    expect(findings.filter(({ rule }) => rule === 'read-only-violated')).toMatchObject([
      { tool: 'get_item' },
    ]);
    expect([tools.length, exit]).toEqual([8, 1]);
  });
});
