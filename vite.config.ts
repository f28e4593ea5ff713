import { crx, type ManifestV3Export } from '@crxjs/vite-plugin';
import { defineConfig } from 'vite';
import manifest from './manifest.json' with { type: 'json' };
import packageJson from './package.json' with { type: 'json' };
import { shrinkContentScripts } from './scripts/shrink-content-scripts.ts';

export default defineConfig({
  plugins: [
    crx({ manifest: { ...manifest, version: packageJson.version } as ManifestV3Export }),
    shrinkContentScripts,
  ],
  build: {
    target: `chrome${manifest.minimum_chrome_version}`,
    modulePreload: { polyfill: false },
    rolldownOptions: { input: { panel: 'panel/panel.html' } },
  },
});
