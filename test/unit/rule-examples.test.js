import { describe, expect, test } from 'vitest';
import { RULES } from '../../src/rules/index.ts';
import { findingsOf } from '../support/examples.js';

test('rule ids are unique and in one style', () => {
  const ids = RULES.map((rule) => rule.id);
  expect(new Set(ids).size).toBe(ids.length);
  expect(ids.filter((id) => !/^[a-z]+(-[a-z]+)+$/.test(id))).toEqual([]);
});

describe.each(RULES)('$id', (rule) => {
  test('has examples that fire and near misses', () => {
    expect(rule.examples.fires.length).toBeGreaterThan(0);
    expect(rule.examples.passes.length).toBeGreaterThan(0);
  });

  test.each(rule.examples.fires)('fires: $note', async (example) => {
    const findings = await findingsOf([rule], example);
    expect([...new Set(findings.map((finding) => finding.rule))]).toEqual([rule.id]);
  });

  test.each(rule.examples.passes)('passes: $note', async (example) => {
    expect((await findingsOf([rule], example)).map((finding) => finding.message)).toEqual([]);
  });
});
