// Bundles the code that runs where there is no `require`: in QuickJS, in the viewer's page and in its worker.
// `npm test` runs this file too, so that the sandbox never has an older driver than the spec.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';

const ASSIGNMENTS = ['life-board', 'life-grid'];
const TESTS = 'harness/sandbox/guest/tests';

/** Each bundle's name, and the modules whose exports it gives. */
const BUNDLES = [
  ['page', 'harness/viewer/page/main'],
  ['node-modules', `${TESTS}/node-modules`],
  ...ASSIGNMENTS.flatMap((id) => [
    [`sandbox-${id}`, 'harness/sandbox/guest/session', `spec/${id}/driver`],
    // mocha and chai need the platform's globals as they load, so those come first.
    [`tests-${id}`, `${TESTS}/platform`, `${TESTS}/test-session`, `spec/${id}/implementations`],
    [`worker-${id}`, 'harness/viewer/worker/main', `spec/${id}/driver`, `spec/${id}/viewer-calls`],
  ]),
];

const FOR_MOCHA = {
  'node:events': 'events',
  ...Object.fromEntries(
    ['node:util', 'node:path', 'debug', 'picocolors', 'is-unicode-supported'].map((name) => [
      name,
      `./${TESTS}/unused-by-mocha.ts`,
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
      alias: name.startsWith('tests-') ? FOR_MOCHA : {},
      // mocha asks whether what was thrown is a Buffer, of which there are none.
      define: { 'Buffer.isBuffer': 'Number.isNaN' },
      minifyWhitespace: true,
      write: false,
    });
    writeFileSync(join(folder, `${name}.js`), `(() => {${outputFiles[0].text}return bundle;})()`);
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) bundleGuests('dist/bundles');
