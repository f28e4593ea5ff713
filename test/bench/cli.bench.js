import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempDisposable, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { findBrowser } from '../../src/cli/find-browser.ts';
import { startSite } from '../support/site.js';
import { medianOf } from './timing.js';

const RUNS = 5;
const COMMAND = fileURLToPath(new URL('../../lib/cli.js', import.meta.url));
const VERBS = ['get', 'list', 'search', 'create', 'update', 'delete', 'send', 'book'];
const NOUNS = ['order', 'comment', 'product', 'invoice', 'message', 'review', 'address'];

/** All that any program must do to see a page, in a process of its own like the command. */
const BARE = `
  import puppeteer from 'puppeteer-core';
  const [executablePath, url] = process.argv.slice(1);
  const args = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const browser = await puppeteer.launch({ executablePath, pipe: true, args });
  await (await browser.newPage()).goto(url);
  await browser.close();`;

function definitions(count) {
  return Array.from({ length: count }, (_, index) => {
    const [verb, noun] = [VERBS[index % VERBS.length], NOUNS[index % NOUNS.length]];
    return {
      name: `${verb}_${noun}_${index}`,
      description: `Use this to ${verb} the ${noun} of a customer in region ${index}. It answers with the ${noun}'s id, date and status.`,
      inputSchema: {
        type: 'object',
        properties: {
          id: { type: 'string', description: `The id of ${noun} ${index}.` },
          limit: { type: 'integer' },
        },
        required: ['id'],
      },
    };
  });
}

const SHOP = `<script>
  add('list_products', {
    inputSchema: { type: 'object', properties: { count: { type: 'integer' }, after: { type: 'integer' } } },
    execute: ({ count, after = 0 }) => Array.from({ length: count }, (_, index) => (
      { id: after + index + 1, name: 'Product ' + index, price: index / 4, tags: ['kitchen', 'steel'], stock: { count: 3 } }
    )),
  });
</script>`;

/** Each step takes an argument from the one before, and checks its result. */
function scenarioFile(url, count) {
  const steps = Array.from({ length: count }, (_, index) => ({
    tool: 'list_products',
    args: { count: 5 },
    references: index > 0 ? [{ argument: '/after', step: index, path: '/4/id' }] : [],
    checks: [{ path: '/0/id', equals: index * 5 + 1 }],
  }));
  return { format: 'webmcp-inspector-scenarios', version: 1, scenarios: [{ name: 'Pages', url, steps }] };
}

/** Wall time of a whole Node process, with its output read through a pipe. */
function wallTime(...args) {
  return medianOf(RUNS, async () => {
    const start = performance.now();
    const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'ignore'] });
    child.stdout.resume();
    const [status] = await once(child, 'close');
    if (status !== 0) throw new Error(`${args.join(' ')} ended with status ${status}`);
    return performance.now() - start;
  });
}

export default async function measure() {
  await using scratch = await mkdtempDisposable(path.join(tmpdir(), 'webmcp-bench-'));
  const folder = scratch.path;
  using site = await startSite();
  const timeCommand = (...args) => wallTime(COMMAND, ...args, '--format', 'json', '--fail-on', 'never');
  const shop = site.page(SHOP);
  const rows = [];
  for (const count of [100, 10_000]) {
    const file = path.join(folder, `${count}.json`);
    await writeFile(file, JSON.stringify(definitions(count), undefined, 2));
    rows.push({ job: `lint, ${count} tools`, ms: await timeCommand('lint', file) });
  }
  const script = `<script>for (const tool of ${JSON.stringify(definitions(20))}) add(tool.name, tool)</script>`;
  const urls = Array.from({ length: 10 }, () => site.page(script));
  const bare = await wallTime('--input-type=module', '--eval', BARE, await findBrowser(), urls[0]);
  rows.push({ job: 'bare launch and page load', ms: bare });
  rows.push({ job: 'audit, 1 page of 20 tools', ms: await timeCommand('audit', urls[0]) });
  rows.push({ job: 'audit, 10 such pages', ms: await timeCommand('audit', ...urls) });
  for (const [size, count] of [
    ['1 kB', 10],
    ['10 MB', 1e5],
  ]) {
    const ms = await wallTime(COMMAND, 'run', shop, 'list_products', '--args', JSON.stringify({ count }));
    rows.push({ job: `run, a ${size} result`, ms });
  }
  for (const count of [2, 1_000]) {
    const file = path.join(folder, `${count}.scenarios.json`);
    await writeFile(file, JSON.stringify(scenarioFile(shop, count)));
    rows.push({ job: `test, ${count} steps`, ms: await wallTime(COMMAND, 'test', file) });
  }
  rows.push({ job: 'path', ms: await wallTime(COMMAND, 'path') });
  rows.push({ job: 'rules', ms: await wallTime(COMMAND, 'rules') });
  return rows;
}
