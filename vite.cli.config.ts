import { build, defineConfig, type Plugin, type Rolldown } from 'vite';
import packageJson from './package.json' with { type: 'json' };

const INJECTED = 'injected:';

/** `import text from 'injected:hook'` gives content/hook.iife.ts, bundled to run in a page by itself. */
const injectedScripts: Plugin = {
  name: 'injected-scripts',
  enforce: 'pre',
  resolveId: (id) => (id.startsWith(INJECTED) ? id : undefined),
  async load(id) {
    if (!id.startsWith(INJECTED)) return;
    const { output } = (await build({
      configFile: false,
      logLevel: 'warn',
      publicDir: false,
      build: {
        write: false,
        rolldownOptions: {
          input: `content/${id.slice(INJECTED.length)}.iife.ts`,
          output: { format: 'iife' },
        },
      },
    })) as Rolldown.RolldownOutput;
    return `export default ${JSON.stringify(output[0].code)}`;
  },
};

// All but the runtime dependencies is bundled, so that the command reads few files as it starts.
export default defineConfig({
  plugins: [injectedScripts],
  publicDir: false,
  ssr: { noExternal: true, external: Object.keys(packageJson.dependencies) },
  build: {
    ssr: true,
    outDir: 'lib',
    target: 'node26',
    license: { fileName: 'licenses.md' },
    rolldownOptions: {
      input: { cli: 'src/cli/main.ts', 'find-browser': 'src/cli/find-browser.ts' },
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
  // Its `main` is a UMD file whose `require` calls no bundler can follow.
  resolve: { alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' } },
});
