// Bundles the code that runs where there is no `require`: in QuickJS, and in a browser.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';

const SANDBOX = 'harness/judge/sandbox/guest';

/** Each bundle's name, and the modules whose exports it gives. */
const BUNDLES = [
  ['page', 'harness/life/viewer/page/main'],
  ['marking-page', 'harness/course/marks/page/main'],
  ['viewer-worker', 'harness/life/viewer/worker/main'],
  ['node-modules', `${SANDBOX}/node-modules`],
  // mocha and chai need the platform's globals as they load, so those come first.
  [
    'sandbox',
    `${SANDBOX}/platform`,
    'harness/judge/tests/guest/test-session',
    'harness/life/guest/extension',
  ],
];

const FOR_MOCHA = {
  'node:events': 'events',
  ...Object.fromEntries(
    ['node:util', 'node:path', 'debug', 'picocolors', 'is-unicode-supported'].map((name) => [
      name,
      `./${SANDBOX}/unused-by-mocha.ts`,
    ]),
  ),
};

export function bundleGuests(folder) {
  mkdirSync(folder, { recursive: true });
  for (const [name, ...modules] of BUNDLES) {
    const { outputFiles } = buildSync({
      stdin: { contents: modules.map((path) => `export * from './${path}';`).join('\n'), resolveDir: '.' },
      bundle: true,
      format: 'iife',
      globalName: 'bundle',
      target: 'es2022',
      alias: name === 'sandbox' ? FOR_MOCHA : {},
      // mocha asks whether what was thrown is a Buffer, of which there are none.
      define: { 'Buffer.isBuffer': 'Number.isNaN' },
      minifyWhitespace: true,
      write: false,
    });
    writeFileSync(join(folder, `${name}.js`), `(() => {${outputFiles[0].text}return bundle;})()`);
  }
}
