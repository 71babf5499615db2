// Bundles all that each of a worker's threads loads into one file.
import { build } from 'esbuild';

/** esbuild would wrap TypeScript's 2,000 exports in getters again for each file that imports it. */
const plainTypeScript = {
  name: 'plain-typescript',
  setup(bundler) {
    bundler.onResolve({ filter: /^typescript$/ }, ({ path }) => ({ path, namespace: 'plain' }));
    bundler.onLoad({ filter: /./, namespace: 'plain' }, () => ({
      contents: "export default { ...require('typescript/lib/typescript.js') };",
      resolveDir: '.',
    }));
  },
};

export function bundleWorkers(outdir) {
  return build({
    entryPoints: ['harness/tasks.ts'],
    outdir,
    bundle: true,
    platform: 'node',
    target: 'node20',
    plugins: [plainTypeScript],
    // The bundle is run as a CommonJS script, which has neither of these.
    supported: { 'dynamic-import': false },
    define: { 'import.meta.url': 'fileUrl' },
    banner: { js: `'use strict';var fileUrl=require('node:url').pathToFileURL(__filename).href;` },
    minifyWhitespace: true,
    external: ['source-map-support'],
    logLevel: 'error',
  });
}
