import { readdirSync, readFileSync, statSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { EXTENSION_DIR, openPanel } from '../support/devtools.js';

const PROBE = readFileSync(new URL('../pages/probe.js', import.meta.url), 'utf8');
const POLICY =
  "default-src 'none'; img-src data:; connect-src 'self'; script-src 'nonce-n'; require-trusted-types-for 'script'";

async function observe(lab, { withPanel } = {}) {
  const body = `<!doctype html><link rel="icon" href="data:,"><script nonce="n">${PROBE}</script>`;
  const page = await lab.visit('about:blank');
  const noise = [];
  page.on('console', (message) => noise.push(message.text()));
  await page.goto(lab.site.route('/probe', { body, headers: { 'content-security-policy': POLICY } }));
  const panel = withPanel && (await openPanel(page));
  if (panel) await panel.frame.waitForFunction('inspector.recording.frames[0]?.runtime');
  return { facts: { seen: await page.evaluate('start(), probe'), noise }, panel };
}

describe.each([true, false])('a page under a strict CSP, WebMCP on: %s', (webmcp) => {
  const plain = useBrowser({ webmcp, extensionDir: undefined });
  const extended = useBrowser({ webmcp });

  test('sees the same with the extension as without, with DevTools closed and open', async () => {
    const { facts } = await observe(plain);
    expect(facts.seen.some((fact) => fact.startsWith('unhandled'))).toBe(webmcp);
    expect((await observe(extended)).facts).toEqual(facts);
    const inspected = await observe(extended, { withPanel: true });
    expect(inspected.facts).toEqual(facts);
    await expect.poll(inspected.panel.callCount).toBe(webmcp ? 4 : 0);
  });
});

describe('with DevTools closed', () => {
  const lab = useBrowser();
  const CALLER = `<script>
    var references = [];
    add('keep', { execute(args) { const result = { big: 'x'.repeat(1e5) }; references.push(new WeakRef(args), new WeakRef(result)); return result; } });
    var call = async () => void (await document.modelContext.executeTool((await document.modelContext.getTools())[0], { a: 1 }));
  </script>`;

  test('the hook keeps no arguments or results, and sets no timers', async () => {
    const page = await lab.visit('about:blank');
    await page.tracing.start({ categories: ['devtools.timeline'] });
    await page.goto(lab.site.page(CALLER));
    await page.evaluate('call()');
    await page.evaluate('wait(100)');
    const { traceEvents } = JSON.parse(new TextDecoder().decode(await page.tracing.stop()));
    // The one timer is the page's own wait.
    expect(
      traceEvents.filter(({ name }) => name === 'TimerInstall').map(({ args }) => args.data.timeout),
    ).toEqual([100]);
    await (await page.createCDPSession()).send('HeapProfiler.collectGarbage');
    expect(await page.evaluate('references.map((reference) => typeof reference.deref())')).toEqual([
      'undefined',
      'undefined',
    ]);
  });

  test('what was patched for the panel is put back', async () => {
    const { page, panel } = await lab.inspect(
      `${CALLER}<script>var original = Storage.prototype.setItem</script>`,
    );
    await panel.run('keep');
    expect(await page.evaluate('original === Storage.prototype.setItem')).toBe(false);
    await panel.devtools.close();
    await expect.poll(() => page.evaluate('original === Storage.prototype.setItem')).toBe(true);
  });
});

test('the content scripts, which every frame parses, are under 20 kB together', () => {
  const sizes = readdirSync(`${EXTENSION_DIR}/content`).map(
    (file) => statSync(`${EXTENSION_DIR}/content/${file}`).size,
  );
  expect(sizes).toHaveLength(2);
  expect(sizes[0] + sizes[1]).toBeLessThan(20_000);
});
