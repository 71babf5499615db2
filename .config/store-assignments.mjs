import { execFileSync } from 'node:child_process';
import { buildSync } from 'esbuild';

/** Reads the folders in spec/ as any assignment's is read, and stores what comes of it. */
export function storeAssignments() {
  const outfile = 'node_modules/.cache/store-assignments.js';
  buildSync({
    entryPoints: ['harness/dev/store-assignments.ts'],
    outfile,
    bundle: true,
    platform: 'node',
    packages: 'external',
  });
  execFileSync(process.execPath, [outfile], { stdio: 'inherit' });
}
