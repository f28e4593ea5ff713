import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { minify } from 'terser';
import { minifySync, type Plugin } from 'vite';

/** Properties of the hook's own records. None is sent, or read from an object of the page's. */
const OWN_PROPERTIES =
  /^(added|claimedBy|context|describe|entry|facade|failure|gotSignal|hintsWereCompared|invocation|isAnnounced|isAnswered|isLeaving|outcome|read|returnedText|wrappedExecute|wrapper)$/;

const GLOBALS = 'window,document,Object,Error,Set,Map,WeakSet,WeakMap,Reflect,Proxy,Math';

/** Every frame of every page parses the content scripts, so they get a second, more thorough minifier. */
export const shrinkContentScripts: Plugin = {
  name: 'shrink-content-scripts',
  enforce: 'post',
  generateBundle: {
    order: 'post',
    async handler(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type !== 'asset' || !file.fileName.startsWith('content/')) continue;
        const { code = '' } = await minify(file.source.toString(), {
          ecma: 2020,
          // As parameters, these get short names.
          enclose: file.fileName.includes('hook') && `${GLOBALS},undefined:${GLOBALS}`,
          compress: {
            passes: 4,
            unsafe_arrows: true,
            unsafe_proto: true,
            unsafe_undefined: true,
            keep_fargs: false,
          },
          mangle: { properties: { builtins: true, regex: OWN_PROPERTIES } },
        });
        // Vite's minifier gives the shortest names to the most used variables, which Terser does not.
        file.source = minifySync(file.fileName, code).code;
      }
    },
  },
};

/** crxjs builds the content scripts apart, so a watch build would not see them change. */
export const watchContentScripts: Plugin = {
  name: 'watch-content-scripts',
  buildStart() {
    for (const file of readdirSync('content', { recursive: true, encoding: 'utf8' })) {
      if (file.endsWith('.ts')) this.addWatchFile(resolve('content', file));
    }
  },
};
