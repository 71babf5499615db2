// `npm run bench [SMALL LARGE]`: the figures of docs/speed.md. The classes have 300 and 3,000 unless sizes are given.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  appendFileSync,
  cpSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { MANIFEST, PACKAGE_ROOT } from '../package';
import type { ClassResult } from '../rubric/result';
import { printFigures, type Figure } from './figures';
import { examplesIn } from './labels';
import { viewerFigure } from './viewer-speed';

const WORKERS = 2;
/** Its rate does not depend on the size of the class, since every submission is a process of its own. */
const BASELINE_SUBMISSIONS = 20;
const REPEATS = 5;
const LIFEGRADE = join(PACKAGE_ROOT, MANIFEST.bin.lifegrade);
const REFERENCE = join(PACKAGE_ROOT, 'reference', 'life-board');
const scratch = mkdtempSync(join(tmpdir(), 'lifegrade-bench-'));

const examples = examplesIn().filter(({ assignment }) => assignment === 'life-board');
const [looping, clean] = [true, false].map((loops) =>
  examples.filter(({ label }) => label.diagnoses.includes('never-finishes') === loops),
);

interface Cost {
  readonly seconds: number;
  readonly megabytes: number;
}

/** Runs Node, and has it report its own peak memory, threads included, as it exits. */
async function run(args: readonly string[], cwd = scratch): Promise<Cost> {
  const report =
    'data:text/javascript,process.on("exit",()=>console.error(`\\npeak ${process.resourceUsage().maxRSS}`))';
  const started = performance.now();
  const child = spawn(process.execPath, ['--import', report, ...args], {
    cwd,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const [errors] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  return {
    seconds: (performance.now() - started) / 1000,
    megabytes: Number([...errors.matchAll(/^peak (\d+)$/gm)].at(-1)?.[1]) / 1024,
  };
}

/** The example class over and over. Each copy differs, though nothing is cached from one to the next. */
async function gradeClass(size: number, loopsEvery = Infinity): Promise<Cost> {
  console.error(`Grading a class of ${size}`);
  const folder = mkdtempSync(join(scratch, 'class-'));
  for (let index = 0; index < size; index++) {
    const kind = (index + 1) % loopsEvery === 0 ? looping : clean;
    const own = join(folder, 'in', `student-${index}`);
    cpSync(kind[index % kind.length].folder, own, { recursive: true });
    for (const file of ['Cell.ts', 'LifeBoard.ts']) appendFileSync(join(own, file), `\nvoid ${index};\n`);
  }
  const cost = await run([LIFEGRADE, 'grade', 'in', '--out', 'out', '--jobs', String(WORKERS)], folder);
  const { students } = JSON.parse(readFileSync(join(folder, 'out', 'results.json'), 'utf8')) as ClassResult;
  if (students.filter(({ score }) => score !== null).length !== size)
    throw new Error('Not every submission was graded.');
  console.error(`  ${cost.seconds.toFixed(0)} s, ${cost.megabytes.toFixed(0)} MB`);
  return cost;
}

function baselineRun(submission: string): Promise<Cost> {
  const folder = mkdtempSync(join(scratch, 'baseline-'));
  const properties = readFileSync(join(__dirname, 'baseline', 'properties.ts'), 'utf8');
  const compilerOptions = {
    strict: true,
    target: 'es2022',
    module: 'nodenext',
    types: ['mocha', 'node'],
    skipLibCheck: true,
  };
  cpSync(submission, folder, { recursive: true });
  writeFileSync(join(folder, 'properties.ts'), properties.replace(/'[./]+reference\/life-board/, "'."));
  writeFileSync(
    join(folder, 'tsconfig.json'),
    JSON.stringify({ compilerOptions, 'ts-node': { experimentalResolver: true } }),
  );
  writeFileSync(join(folder, 'package.json'), '{ "type": "commonjs" }');
  return run(
    [
      join(PACKAGE_ROOT, 'node_modules/mocha/bin/mocha.js'),
      '--no-config',
      '--require',
      'ts-node/register',
      'properties.ts',
    ],
    folder,
  );
}

async function baselineRate(): Promise<number> {
  console.error('Running the baseline');
  const waiting = Array.from(
    { length: BASELINE_SUBMISSIONS },
    (_, index) => clean[(index * 3) % clean.length].folder,
  ).values();
  const started = performance.now();
  const work = async (): Promise<void> => {
    for (const folder of waiting) await baselineRun(folder);
  };
  await Promise.all(Array.from({ length: WORKERS }, work));
  return BASELINE_SUBMISSIONS / ((performance.now() - started) / 1000);
}

async function median(measure: () => Promise<Cost>): Promise<Cost> {
  const costs: Cost[] = [];
  while (costs.length < REPEATS) costs.push(await measure());
  return costs.sort((a, b) => a.seconds - b.seconds)[Math.floor(REPEATS / 2)];
}

/** The time from saving a file to the end of its report, in watch mode. */
async function watchSeconds(): Promise<number> {
  const folder = join(scratch, 'watched');
  cpSync(REFERENCE, folder, { recursive: true });
  const child = spawn(process.execPath, [LIFEGRADE, 'check', folder, '--watch']);
  await once(child.stderr, 'data');
  const { seconds } = await median(async () => {
    // Nobody saves twice in a second, and the engine uses the pause to finish optimising.
    await new Promise((resolve) => setTimeout(resolve, 1000));
    const started = performance.now();
    appendFileSync(join(folder, 'Cell.ts'), `void ${started};\n`);
    await once(child.stderr, 'data');
    return { seconds: (performance.now() - started) / 1000, megabytes: 0 };
  });
  child.kill();
  return seconds;
}

function ratio(
  name: string,
  ours: number,
  other: number,
  unit: string,
  bound: { atLeast: number } | { atMost: number },
): Figure {
  const digits = (value: number): string => (value < 100 ? value.toFixed(2) : value.toFixed(0));
  const value = `${digits(ours)} ${unit} against ${digits(other)}: ${(ours / other).toFixed(2)} times`;
  return 'atLeast' in bound
    ? { name, value, target: `${bound.atLeast} times or more`, isMet: ours / other >= bound.atLeast }
    : { name, value, target: `within ${bound.atMost} times`, isMet: ours / other <= bound.atMost };
}

function memory(name: string, { megabytes }: Cost, limit: number): Figure {
  return { name, value: `${megabytes.toFixed(0)} MB`, target: `under ${limit} MB`, isMet: megabytes < limit };
}

async function measure(small = 300, large = 3000): Promise<void> {
  symlinkSync(join(PACKAGE_ROOT, 'node_modules'), join(scratch, 'node_modules'), 'junction');
  const [check, baseline] = [
    await median(() => run([LIFEGRADE, 'check', REFERENCE])),
    await median(() => baselineRun(REFERENCE)),
  ];
  const viewer = await viewerFigure(LIFEGRADE, REFERENCE);
  const [watch, rate] = [await watchSeconds(), await baselineRate()];
  const [smallClass, loopingClass, largeClass] = [
    await gradeClass(small),
    await gradeClass(small, 10),
    await gradeClass(large),
  ];
  console.log(
    `${cpus().length} cores (${cpus()[0].model}), Node ${process.versions.node}, ${WORKERS} workers\n`,
  );
  printFigures([
    ratio(
      `Submissions a second in a class of ${small}, against the baseline`,
      small / smallClass.seconds,
      rate,
      'a second',
      { atLeast: 6 },
    ),
    ratio(
      `Time a submission in a class of ${large}, against ${small}`,
      largeClass.seconds / large,
      smallClass.seconds / small,
      's',
      { atMost: 1.2 },
    ),
    memory(`Peak memory, class of ${small}`, smallClass, 1000),
    ratio(
      `Peak memory, class of ${large}, against ${small}`,
      largeClass.megabytes,
      smallClass.megabytes,
      'MB',
      { atMost: 1.5 },
    ),
    ratio(
      'A class in which one in ten loops for ever, against a clean one',
      loopingClass.seconds,
      smallClass.seconds,
      's',
      { atMost: 1.5 },
    ),
    ratio('One check, whole process, against one baseline run', check.seconds, baseline.seconds, 's', {
      atMost: 1,
    }),
    memory('Peak memory of one check', check, 500),
    ratio('A check in watch mode, against one baseline run', watch, baseline.seconds, 's', { atMost: 0.33 }),
    viewer,
  ]);
}

const [small, large] = process.argv.slice(2).map(Number) as (number | undefined)[];
void measure(small, large).finally(() => rmSync(scratch, { recursive: true, force: true }));
