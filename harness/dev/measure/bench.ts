// `npm run bench [SMALL LARGE]`: the figures of docs/speed.md. The classes have 300 and 3,000 unless sizes are given.
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { checkFigures, LIFEGRADE, REFERENCE } from './check-speed';
import { classFigures, WORKERS } from './class-speed';
import { printFigures } from './figures';
import { viewerFigure } from './viewer-speed';

async function measure(scratch: string, small = 300, large = 3000): Promise<void> {
  // The short measurements come first, so that a missing Chromium costs no wait.
  const single = [...(await checkFigures(scratch)), await viewerFigure(LIFEGRADE, REFERENCE)];
  const whole = await classFigures(scratch, small, large);
  console.log(
    `${cpus().length} cores (${cpus()[0].model}), Node ${process.versions.node}, ${WORKERS} workers\n`,
  );
  printFigures([...single, ...whole]);
}

const folder = mkdtempSync(join(tmpdir(), 'lifegrade-bench-'));
const [small, large] = process.argv.slice(2).map(Number) as (number | undefined)[];
void measure(folder, small, large).finally(() => rmSync(folder, { recursive: true, force: true }));
