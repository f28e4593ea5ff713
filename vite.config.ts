import { crx, type ManifestV3Export } from '@crxjs/vite-plugin';
import { defineConfig } from 'vite';
import manifest from './manifest.json' with { type: 'json' };
import packageJson from './package.json' with { type: 'json' };
import { shrinkContentScripts, watchContentScripts } from './scripts/content-script-plugins.ts';

export default defineConfig({
  plugins: [
    crx({ manifest: { ...manifest, version: packageJson.version } as ManifestV3Export }),
    shrinkContentScripts,
    watchContentScripts,
  ],
  build: {
    target: `chrome${manifest.minimum_chrome_version}`,
    modulePreload: { polyfill: false },
    license: { fileName: 'licenses.md' },
    rolldownOptions: {
      input: { panel: 'panel/panel.html' },
      output: {
        // What the first paint needs comes in three files, not thirty. Only the panel may load "views".
        codeSplitting: {
          groups: [
            // By itself, since it throws in the sandbox.
            { name: 'browser', test: /webextension-polyfill/ },
            {
              name: 'core',
              tags: ['$initial'],
              test: /src\/(?:model|protocol)\/|handover|valibot/,
            },
            { name: 'views', tags: ['$initial'], test: /panel\/(?!host\/|main)\w+\/|preact/ },
          ],
        },
      },
    },
  },
});
