// Compiles the grader into an empty dist/, so that no file of an earlier build is packed or run.
import { execFileSync } from 'node:child_process';
import { chmodSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { bundleGuests } from './bundle-guests.mjs';
import { bundleWorkers } from './bundle-workers.mjs';
import { inlineQuickJs } from './inline-quickjs.mjs';
import { joinLibrary } from './join-library.mjs';
import { storeAssignments } from './store-assignments.mjs';

const require = createRequire(import.meta.url);
const tsc = require.resolve('typescript/bin/tsc');

rmSync('dist', { recursive: true, force: true });
execFileSync(process.execPath, [tsc, '--project', '.config/tsconfig.build.json', '--noCheck'], {
  stdio: 'inherit',
});
bundleGuests('dist/bundles');
storeAssignments();
await bundleWorkers('dist/bundles');
joinLibrary('dist/bundles/library.txt');
inlineQuickJs('dist/quickjs');
chmodSync(require('../package.json').bin.lifegrade, 0o755);
