// How long an instructor waits.
import { appendFileSync, cpSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { builtInRubric } from '../../built-ins';
import { findSimilar } from '../../course/similar/pairs';
import { fingerprintsOf } from '../../judge/fingerprints';
import { PACKAGE_ROOT } from '../../package';
import type { ClassResult } from '../../result';
import { baselineRate, baselineRun } from './baseline/run';
import { LIFEGRADE } from './check-speed';
import { type Cost, costOfNode } from './cost';
import { type Figure, memory, ratio } from './figures';
import { type Example, examplesIn, isRight } from './labels';

export const WORKERS = 2;
/** Ten example tests and one property. */
const SUITE = join(PACKAGE_ROOT, 'reference', 'own-tests', 'LifeBoard.test.ts');
const RUBRICS = {
  plain: 'assignment: life-board',
  added: `criteria: [{ id: more, points: 5, tests: ${JSON.stringify(SUITE)} }]`,
  own: 'points: { own-tests: 10 }',
};

const examples = examplesIn().filter(({ assignment }) => assignment === 'life-board');
const loops = ({ label }: Example): boolean => label.diagnoses.includes('never-finishes');
const looping = examples.filter(loops);
const clean = examples.filter((each) => !loops(each));
const right = examples.filter(({ label }) => isRight(label));

const CLASS_SIZE = 150;
/** The baseline, and the classes that are only compared with each other, take every so many of the examples. */
const [FOR_BASELINE, FOR_COMPARING] = [6, 4];
const every = (step: number, some: Example[]): Example[] => some.filter((_, index) => index % step === 0);

export async function classFigures(scratch: string, large?: number): Promise<Figure[]> {
  const baselineOf = (some: Example[]): Promise<number> =>
    baselineRate(
      some.map(({ folder }) => folder),
      WORKERS,
      (folder) => baselineRun(folder, scratch),
    );
  const mixedFolder = newClass(scratch, CLASS_SIZE, () => clean);
  const baseline = await baselineOf(every(FOR_BASELINE, clean));
  const mixed = await gradeIn(mixedFolder);
  const similar = secondsToFindSimilar(mixedFolder);
  writeFileSync(join(mixedFolder, 'overrides.csv'), 'student,criterion,points\nstudent-0,total,1\n');
  const again = await gradeIn(mixedFolder, '--overrides', 'overrides.csv');
  const rightBaseline = await baselineOf(every(2, right));
  const allRight = await gradeIn(newClass(scratch, CLASS_SIZE, () => right));

  const few = every(FOR_COMPARING, clean);
  const gradeBy = (rubric: string): Promise<Cost> => {
    const folder = newClass(scratch, few.length, () => few);
    writeFileSync(join(folder, 'rubric.yaml'), rubric);
    return gradeIn(folder, '--rubric', 'rubric.yaml');
  };
  const [plain, added, own] = [
    await gradeBy(RUBRICS.plain),
    await gradeBy(RUBRICS.added),
    await gradeBy(RUBRICS.own),
  ];
  const stuck = await gradeIn(newClass(scratch, few.length, (index) => (index % 10 === 9 ? looping : few)));
  const many = large && (await gradeIn(newClass(scratch, large, () => clean)));

  return [
    ratio(
      `Submissions a second in a mixed class of ${CLASS_SIZE}, against the baseline`,
      CLASS_SIZE / mixed.seconds,
      baseline,
      'a second',
      { atLeast: 5.5 },
    ),
    ratio('The same, if all are right', CLASS_SIZE / allRight.seconds, rightBaseline, 'a second', {
      atLeast: 7,
    }),
    memory('Peak memory of the mixed class', mixed.megabytes, 700),
    ratio(
      'A class in which one in ten loops for ever, against a clean one',
      stuck.seconds,
      plain.seconds,
      's',
      { atMost: 1.5 },
    ),
    ratio('A class with an added criterion, against one without', added.seconds, plain.seconds, 's', {
      atMost: 1.33,
    }),
    ratio('A class with `own-tests`, against one without', own.seconds, plain.seconds, 's', { atMost: 3 }),
    ratio(
      'Grading again with one override changed, against the first run',
      again.seconds,
      mixed.seconds,
      's',
      { atMost: 0.05 },
    ),
    ratio('Finding similar work, against the whole run', similar, mixed.seconds, 's', { atMost: 0.1 }),
    ...(many
      ? [
          ratio(
            `Time a submission in a class of ${large}, against ${CLASS_SIZE}`,
            many.seconds / large,
            mixed.seconds / CLASS_SIZE,
            's',
            { atMost: 1.2 },
          ),
          memory(`Peak memory, class of ${large}`, many.megabytes, 700),
        ]
      : []),
  ];
}

/** Some examples over and over, each with tests of its own. Every copy differs, so that each has to be run. */
function newClass(scratch: string, size: number, from: (index: number) => Example[]): string {
  const folder = mkdtempSync(join(scratch, 'class-'));
  for (let index = 0; index < size; index++) {
    const [kind, own] = [from(index), join(folder, 'in', `student-${index}`)];
    cpSync(kind[index % kind.length].folder, own, { recursive: true });
    cpSync(SUITE, join(own, 'test', 'LifeBoard.test.ts'));
    for (const file of ['Cell.ts', 'LifeBoard.ts']) appendFileSync(join(own, file), `\nvoid ${index};\n`);
  }
  return folder;
}

function resultIn(folder: string): ClassResult {
  return JSON.parse(readFileSync(join(folder, 'grades', 'results.json'), 'utf8')) as ClassResult;
}

export async function gradeIn(folder: string, ...flags: string[]): Promise<Cost> {
  const cost = await costOfNode([LIFEGRADE, 'grade', 'in', '--jobs', String(WORKERS), ...flags], folder, 500);
  const { students } = resultIn(folder);
  if (students.some(({ score }) => score === null)) throw new Error('Not every submission was graded.');
  console.error(
    `Graded ${students.length} in ${cost.seconds.toFixed(0)} s, with ${cost.megabytes.toFixed(0)} MB`,
  );
  return cost;
}

/** On one core, though a run shares the fingerprinting among its workers. */
function secondsToFindSimilar(folder: string): number {
  const { students } = resultIn(folder);
  const started = performance.now();
  findSimilar(
    builtInRubric('life-board').assignment,
    students.map((each) => ({
      ...each,
      fingerprints: fingerprintsOf(builtInRubric('life-board').assignment, each.files),
    })),
  );
  return (performance.now() - started) / 1000;
}
