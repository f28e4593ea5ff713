import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { RULES_DOC, rulesDoc } from '../../scripts/rules-doc.js';

test('docs/rules.md is fresh (to refresh it: node scripts/rules-doc.js)', async () => {
  expect(readFileSync(RULES_DOC, 'utf8').replaceAll('\r\n', '\n')).toBe(await rulesDoc());
});
