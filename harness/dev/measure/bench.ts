// `npm run bench [LARGE]`: the figures of docs/speed.md. With a number, a class of that size is measured too.
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { bankFigures } from './bank-speed';
import { checkFigures, LIFEGRADE, REFERENCE } from './check-speed';
import { classFigures, WORKERS } from './class-speed';
import { printFigures } from './figures';
import { viewerFigure } from './viewer-speed';

async function measure(scratch: string, large?: number): Promise<void> {
  // The short measurements come first, so that a missing Chromium costs no wait.
  const single = [...(await checkFigures(scratch)), await viewerFigure(LIFEGRADE, REFERENCE)];
  const whole = [...(await classFigures(scratch, large)), ...(await bankFigures(scratch))];
  console.log(
    `${cpus().length} cores (${cpus()[0].model}), Node ${process.versions.node}, ${WORKERS} workers\n`,
  );
  printFigures([...single, ...whole]);
}

const folder = mkdtempSync(join(tmpdir(), 'lifegrade-bench-'));
void measure(folder, Number(process.argv[2]) || undefined).finally(() =>
  rmSync(folder, { recursive: true, force: true }),
);
