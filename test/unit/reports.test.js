import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { jsonReport } from '../../src/reports/json.ts';
import { markdownReport } from '../../src/reports/markdown.ts';
import { sarifReport } from '../../src/reports/sarif.ts';
import { textReport } from '../../src/reports/text.ts';

/** A page whose every text is `text`. */
function subjectsOf(text, url = text) {
  const source = { url, line: 2, column: 3 };
  const tool = {
    kind: 'script',
    definition: { name: text, description: text },
    frame: { url, isTop: false },
    source,
  };
  const finding = {
    rule: 'a-rule',
    severity: 'info',
    message: text,
    reason: 'Why.',
    fix: text,
    code: text,
    evidence: [text],
    source,
  };
  const scenarios = [
    {
      name: text,
      file: 'a.json',
      status: 'failed',
      steps: [{ tool: text, status: 'failed', message: text }],
    },
  ];
  return [
    {
      name: 'page',
      tools: [tool],
      findings: [
        { ...finding, tool },
        { ...finding, toolName: text },
      ],
      notes: [text],
      scenarios,
    },
  ];
}

const FORMATS = {
  text: (subjects) => textReport(subjects, (_style, text) => text),
  markdown: markdownReport,
  json: jsonReport,
  sarif: (subjects) => sarifReport(subjects, [], '1.0.0'),
};

const PIECES = [
  '\x1b[2J',
  '\x9b',
  '\x07',
  '\r',
  '\n',
  '\u202e',
  '\ud800',
  '::error::',
  '```',
  '`',
  '\\',
  '|',
  '# ',
  '<img src=x>',
  '[a](b)',
  '**',
  'https://evil.example',
  '@all',
  'a',
  ' ',
];
const hostile = fc.array(fc.constantFrom(...PIECES)).map((pieces) => pieces.join(''));
const forAll = (check) =>
  fc.assert(
    fc.property(hostile, (text) => void check(text)),
    { seed: 1, numRuns: 300 },
  );

test.each(Object.keys(FORMATS))(
  '%s holds no control character, workflow command or secret',
  async (format) => {
    await forAll((text) => {
      const report = FORMATS[format](subjectsOf(text));
      expect(report).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
      if (format !== 'markdown') expect(report).not.toMatch(/^\s*::/m);
    });
    expect(
      FORMATS[format](subjectsOf(`ghp_${'a1'.repeat(18)}`, 'https://a.example/?token=a1a1a1')),
    ).not.toContain('a1a1a1');
  },
);

test('Markdown keeps a page’s text out of its structure', async () => {
  const prose = (text) =>
    markdownReport(subjectsOf(`x${text}`))
      .replace(/^ {2}(`{3,})\n(?: {2}.*\n)*? {2}\1$/gm, '')
      .replace(/\\.|`[^`\n]+`|\*\*info\*\*/g, '');
  const skeleton = (text) => prose(text).replace(/[^\n#|]/g, '');
  await forAll((text) => {
    expect(prose(text)).not.toMatch(/[<[`*@]|https:\/\//);
    expect(skeleton(text)).toBe(skeleton(''));
  });
});

test('JSON keeps a page’s text exact', async () => {
  await forAll((text) =>
    expect(JSON.parse(jsonReport(subjectsOf(text))).findings[0]).toMatchObject({ tool: text, message: text }),
  );
});

test.each([
  ['https://a.example/a b.js?x=[1]|%zz#top', 'https://a.example/a%20b.js?x=%5B1%5D%7C%25zz'],
  ['http://[::1]:80/a%20b.js', 'http://[::1]:80/a%20b.js'],
  ['src\\my tools#1.json', 'src/my%20tools%231.json'],
])('SARIF gives %s as a URI', (url, uri) => {
  const { results } = JSON.parse(FORMATS.sarif(subjectsOf('a', url))).runs[0];
  expect(results[1]).toMatchObject({
    level: 'note',
    locations: [
      { physicalLocation: { artifactLocation: { uri }, region: { startLine: 2, startColumn: 3 } } },
    ],
  });
});
