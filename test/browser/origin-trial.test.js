import { generateKeyPairSync, sign } from 'node:crypto';
import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';

// The test browser is told to trust this key, so that a trial can be given to the test's own site.
const { publicKey, privateKey } = generateKeyPairSync('ed25519');
const trustedKey = Buffer.from(publicKey.export({ format: 'jwk' }).x, 'base64url').toString('base64');
const lab = useBrowser({
  args: ['--disable-blink-features=WebMCP', `--origin-trial-public-key=${trustedKey}`],
});

function trialTag() {
  const payload = Buffer.from(
    JSON.stringify({ origin: lab.site.origin, feature: 'WebMCP', expiry: 2 ** 31 - 1 }),
  );
  const [version, length] = [Buffer.of(3), Buffer.alloc(4)];
  length.writeUInt32BE(payload.length);
  const signature = sign(null, Buffer.concat([version, length, payload]), privateKey);
  return `<meta http-equiv="origin-trial" content="${Buffer.concat([version, signature, length, payload]).toString('base64')}">`;
}

const REGISTER = `add('trial_tool', { annotations: { readOnlyHint: false } })`;

test.each([
  ['a module', `<script type="module">${REGISTER}</script>`, 'false'],
  ['a script that has read navigator', `<script>navigator.language; ${REGISTER}</script>`, 'false'],
  ['a script that leaves no earlier trace', `<script>${REGISTER}</script>`, 'false or not stated'],
])(
  'with the API switched on by a <meta> tag, the tool of %s is listed and runs',
  async (_, script, declared) => {
    const { panel } = await lab.inspect(trialTag() + script);
    expect(await panel.run('trial_tool', { word: 'echoed' })).toBe('ok');
    await expect.poll(panel.result).toContain('echoed');
    expect(await panel.text('[data-dialect]')).toContain('Native');
    expect(await panel.text('[data-hint="readOnlyHint"] td')).toBe(declared);
  },
);
