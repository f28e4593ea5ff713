import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const border = (files, regex, message, ignores = []) => ({
  files,
  ignores,
  rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
});

export default defineConfig(
  { ignores: ['dist', 'lib'] },
  js.configs.recommended,
  typescript.configs.strict,
  {
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'JSXAttribute[name.name="dangerouslySetInnerHTML"], MemberExpression[property.name="innerHTML"]',
          message: 'What a page supplies stays text.',
        },
        {
          selector:
            'ExpressionStatement > CallExpression[callee.object.name="fc"][callee.property.name="assert"]',
          message: 'Await it, or the test passes before the property has run.',
        },
      ],
    },
  },
  { files: ['**/*.js'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  border(
    ['src/**'],
    '^(node:|preact|puppeteer|\\.[./]*/(cli|panel|content|demo)/)',
    'The core imports only itself.',
    ['src/cli/**'],
  ),
  border(['src/cli/**'], '^(preact|\\.[./]*/(panel|content)/)', 'The command line imports only src/.'),
  border(
    ['content/**'],
    '^(node:|preact|valibot|\\.[./]*/(panel/|src/(?!protocol/)))',
    'Content scripts import only src/protocol.',
  ),
  border(['panel/**'], '^(node:|\\.[./]*/(content|src/cli)/)', 'The panel imports only the core.'),
  border(['demo/**'], '^\\.[./]*/(src|content|panel)/', 'The demo stands alone.'),
);
