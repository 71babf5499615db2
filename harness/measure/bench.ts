// `npm run bench [SMALL LARGE]`: the figures of docs/speed.md. The classes have 300 and 3,000 unless sizes are given.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { MANIFEST, PACKAGE_ROOT } from '../package';
import type { ClassResult } from '../score/result';
import { baselineRate, baselineRun } from './baseline/run';
import { costOfNode, median, secondsFor, type Cost } from './cost';
import { memory, printFigures, ratio, type Figure } from './figures';
import { examplesIn } from './labels';
import { viewerFigure } from './viewer-speed';

const WORKERS = 2;
const LIFEGRADE = join(PACKAGE_ROOT, MANIFEST.bin.lifegrade);
const REFERENCE = join(PACKAGE_ROOT, 'reference', 'life-board');
const scratch = mkdtempSync(join(tmpdir(), 'lifegrade-bench-'));

const examples = examplesIn().filter(({ assignment }) => assignment === 'life-board');
const [looping, clean] = [true, false].map((loops) =>
  examples
    .filter(({ label }) => label.diagnoses.includes('never-finishes') === loops)
    .map(({ folder }) => folder),
);

/** The example class over and over. Each copy differs, though nothing is cached from one to the next. */
async function gradeClass(size: number, loopsEvery = Infinity): Promise<Cost> {
  console.error(`Grading a class of ${size}`);
  const folder = mkdtempSync(join(scratch, 'class-'));
  for (let index = 0; index < size; index++) {
    const kind = (index + 1) % loopsEvery === 0 ? looping : clean;
    const own = join(folder, 'in', `student-${index}`);
    cpSync(kind[index % kind.length], own, { recursive: true });
    for (const file of ['Cell.ts', 'LifeBoard.ts']) appendFileSync(join(own, file), `\nvoid ${index};\n`);
  }
  const cost = await costOfNode(
    [LIFEGRADE, 'grade', 'in', '--out', 'out', '--jobs', String(WORKERS)],
    folder,
  );
  const { students } = JSON.parse(readFileSync(join(folder, 'out', 'results.json'), 'utf8')) as ClassResult;
  if (students.filter(({ score }) => score !== null).length !== size) {
    throw new Error('Not every submission was graded.');
  }
  console.error(`  ${cost.seconds.toFixed(0)} s, ${cost.megabytes.toFixed(0)} MB`);
  return cost;
}

async function classFigures(small: number, large: number): Promise<Figure[]> {
  console.error('Running the baseline');
  const baseline = await baselineRate(clean, WORKERS, scratch);
  const few = await gradeClass(small);
  const stuck = await gradeClass(small, 10);
  const many = await gradeClass(large);
  const [rate, largeEach, smallEach] = [small / few.seconds, many.seconds / large, few.seconds / small];
  // prettier-ignore
  return [
    ratio(`Submissions a second in a class of ${small}, against the baseline`,
      rate, baseline, 'a second', { atLeast: 6 }),
    ratio(`Time a submission in a class of ${large}, against ${small}`,
      largeEach, smallEach, 's', { atMost: 1.2 }),
    memory(`Peak memory, class of ${small}`, few.megabytes, 1000),
    ratio(`Peak memory, class of ${large}, against ${small}`,
      many.megabytes, few.megabytes, 'MB', { atMost: 1.5 }),
    ratio('A class in which one in ten loops for ever, against a clean one',
      stuck.seconds, few.seconds, 's', { atMost: 1.5 }),
  ];
}

/** The time from saving a file to the end of its report, in watch mode. */
async function watchSeconds(): Promise<number> {
  const folder = join(scratch, 'watched');
  cpSync(REFERENCE, folder, { recursive: true });
  const child = spawn(process.execPath, [LIFEGRADE, 'check', folder, '--watch']);
  await once(child.stderr, 'data');
  const save = (): Promise<unknown> => {
    appendFileSync(join(folder, 'Cell.ts'), `void ${performance.now()};\n`);
    return once(child.stderr, 'data');
  };
  const { seconds } = await median(async () => {
    // Nobody saves twice in a second, and the engine uses the pause to finish optimising.
    await sleep(1000);
    return { seconds: await secondsFor(save) };
  });
  child.kill();
  return seconds;
}

async function checkFigures(): Promise<Figure[]> {
  const check = await median(() => costOfNode([LIFEGRADE, 'check', REFERENCE]));
  const { seconds: baseline } = await median(() => baselineRun(REFERENCE, scratch));
  const watch = await watchSeconds();
  return [
    ratio('One check, whole process, against one baseline run', check.seconds, baseline, 's', { atMost: 1 }),
    memory('Peak memory of one check', check.megabytes, 500),
    ratio('A check in watch mode, against one baseline run', watch, baseline, 's', { atMost: 0.33 }),
  ];
}

async function measure(small = 300, large = 3000): Promise<void> {
  // The short measurements come first, so that a missing Chromium costs no wait.
  const single = [...(await checkFigures()), await viewerFigure(LIFEGRADE, REFERENCE)];
  const whole = await classFigures(small, large);
  console.log(
    `${cpus().length} cores (${cpus()[0].model}), Node ${process.versions.node}, ${WORKERS} workers\n`,
  );
  printFigures([...whole, ...single]);
}

const [small, large] = process.argv.slice(2).map(Number) as (number | undefined)[];
void measure(small, large).finally(() => rmSync(scratch, { recursive: true, force: true }));
