import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readScenarioFile, writeScenarioFile } from '../../src/scenarios/file.ts';

const sample = readFileSync(new URL('../samples/scenarios-v1.json', import.meta.url), 'utf8');
const fileOf = (scenario) =>
  JSON.stringify({
    format: 'webmcp-inspector-scenarios',
    version: 1,
    scenarios: [{ name: 'a', ...scenario }],
  });

test('the frozen version 1 sample opens whole, also with a BOM and CRLF', () => {
  expect(readScenarioFile(sample)).toEqual(JSON.parse(sample).scenarios);
  expect(writeScenarioFile(readScenarioFile(`\uFEFF${sample.replaceAll('\n', '\r\n')}`))).toBe(sample);
});

test('a number that would be sent as another is refused', () => {
  expect(() => readScenarioFile(sample.replace('"kettle"', '9007199254740993'))).toThrow(
    /^Line 12, .* would be rounded/,
  );
});

test('a step needs only its tool', () => {
  const [{ steps }] = readScenarioFile(fileOf({ steps: [{ tool: 'a' }] }));
  expect(steps).toEqual([{ tool: 'a', args: {}, expect: 'succeeds' }]);
});

test('any arguments and expected values survive the file', async () => {
  const value = fc.jsonValue().map((json) => JSON.parse(JSON.stringify(json)));
  const survives = fc.property(value, value, (args, equals) => {
    const steps = [{ tool: 't', args, expect: 'fails', checks: [{ path: '', equals }] }];
    expect(readScenarioFile(writeScenarioFile([{ name: 'n', steps }]))[0].steps).toEqual(steps);
  });
  await fc.assert(survives, { seed: 1 });
});

test.each([
  [{ steps: [{ tool: 'a', expcet: 'fails' }] }, /expcet is not a known key/],
  [{ steps: [{}] }, /steps\.0\.tool is missing/],
  [{ steps: [{ tool: 'a', checks: [{ path: 'items.0' }] }] }, /starts with a slash/],
  [{ steps: [{ tool: 'a', references: [{ argument: '/a', step: 1, path: '' }] }] }, /Step 1 takes a value/],
  [{ steps: [], url: 'javascript:alert(1)' }, /http, https or file URL/],
  [{ steps: [{ tool: 'a', args: JSON.parse('['.repeat(300) + ']'.repeat(300)) }] }, /nested at most/],
  [{ steps: Array(1001).fill({ tool: 'a' }) }, /at most 1000 steps/],
])('a wrong file is refused with its cause (%#)', (scenario, message) => {
  expect(() => readScenarioFile(fileOf(scenario))).toThrow(message);
});
