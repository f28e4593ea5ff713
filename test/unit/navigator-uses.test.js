import { expect, test } from 'vitest';
import { findNavigatorUses } from '../../src/inspector/navigator-uses.ts';
import { build } from '../support/examples.js';

function linesOf(text, { hasTools = false, isHtml = false } = {}) {
  const { page } = build({ tools: hasTools ? [{ name: 'works', description: 'Works.' }] : [] });
  return findNavigatorUses([{ url: 'app.js', text, isHtml }], page).map(({ source }) => source.line);
}

test.each([
  'navigator.modelContext.registerTool(tool)',
  'const context = window.navigator.modelContext; if (context) start(context)',
  'if(!("modelContext"in navigator))return',
  'const { modelContext } = navigator',
  `log('starting'); navigator['modelContext']?.registerTool(tool)`,
  `const url = 'https://shop.example/'; if (navigator.modelContext) start()`,
  'const add = (tool) => document.modelContext.registerTool(tool); try { navigator.modelContext.provideContext({}) } catch {}',
])('a page without tools depends on the old name: %s', (code) => {
  expect(linesOf(`\n${code}`)).toEqual([2]);
});

test.each([
  'const context = document.modelContext || navigator.modelContext',
  '// navigator.modelContext.registerTool(tool)',
  '/**\n * Was navigator.modelContext.registerTool\n */',
  'warn("navigator.modelContext is deprecated")',
  'warn("Do not use navigator.modelContext.registerTool")',
])('a fallback or a mention is no use: %s', (code) => {
  expect(linesOf(code)).toEqual([]);
});

test('on a page that has tools, only what must throw counts', () => {
  expect(linesOf('navigator.modelContext.registerTool(tool)', { hasTools: true })).toEqual([1]);
  expect(linesOf('if (navigator.modelContext) old(); else today()', { hasTools: true })).toEqual([]);
  expect(
    linesOf('try { navigator.modelContext.registerTool(tool) } catch { today() }', { hasTools: true }),
  ).toEqual([]);
});

test('of a document, only its scripts count', () => {
  const use = 'navigator.modelContext.registerTool(tool)';
  const html = `<pre>${use}</pre>\n<script type="text/plain">${use}</script>\n<script type="module">${use}</script>`;
  expect(linesOf(html, { isHtml: true })).toEqual([3]);
});
