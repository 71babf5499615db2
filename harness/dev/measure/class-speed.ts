// How long an instructor waits.
import { appendFileSync, cpSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { builtInRubric } from '../../built-ins';
import { findSimilar } from '../../course/similar/pairs';
import { fingerprintsOf } from '../../judge/fingerprints';
import { PACKAGE_ROOT } from '../../package';
import type { ClassResult } from '../../result';
import { baselineRate } from './baseline/run';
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

export async function classFigures(scratch: string, small: number, large: number): Promise<Figure[]> {
  const classOf = (size: number, from: (index: number) => Example[]): string => newClass(scratch, size, from);
  const baselineOf = (some: Example[]): Promise<number> =>
    baselineRate(
      some.map(({ folder }) => folder),
      WORKERS,
      scratch,
    );
  const [fewFolder, manyFolder] = [small, large].map((size) => classOf(size, () => clean));
  const baseline = await baselineOf(clean);
  const few = await grade(fewFolder);
  const similarInFew = secondsToFindSimilar(fewFolder);
  writeFileSync(join(fewFolder, 'overrides.csv'), 'student,criterion,points\nstudent-0,total,1\n');
  const again = await grade(fewFolder, '--overrides', 'overrides.csv');
  const rightBaseline = await baselineOf(right);
  const allRight = await grade(classOf(small, () => right));
  const [plain, added, own] = [
    await gradeBy(RUBRICS.plain),
    await gradeBy(RUBRICS.added),
    await gradeBy(RUBRICS.own),
  ];
  const stuck = await grade(classOf(clean.length, (index) => (index % 10 === 9 ? looping : clean)));
  const many = await grade(manyFolder);
  const similarInMany = secondsToFindSimilar(manyFolder);

  function gradeBy(rubric: string): Promise<Cost> {
    const folder = classOf(clean.length, () => clean);
    writeFileSync(join(folder, 'rubric.yaml'), rubric);
    return grade(folder, '--rubric', 'rubric.yaml');
  }

  // prettier-ignore
  return [
    ratio(`Submissions a second in a class of ${small}, against the baseline`,
      small / few.seconds, baseline, 'a second', { atLeast: 8 }),
    ratio('The same, if all are right',
      small / allRight.seconds, rightBaseline, 'a second', { atLeast: 8 }),
    ratio(`Time a submission in a class of ${large}, against ${small}`,
      many.seconds / large, few.seconds / small, 's', { atMost: 1.2 }),
    memory(`Peak memory, class of ${small}`, few.megabytes, 700),
    memory(`Peak memory, class of ${large}`, many.megabytes, 700),
    ratio('A class in which one in ten loops for ever, against a clean one',
      stuck.seconds, plain.seconds, 's', { atMost: 1.5 }),
    ratio('A class with an added criterion, against one without',
      added.seconds, plain.seconds, 's', { atMost: 1.33 }),
    ratio('A class with `own-tests`, against one without',
      own.seconds, plain.seconds, 's', { atMost: 3 }),
    ratio('Grading again with one override changed, against the first run',
      again.seconds, few.seconds, 's', { atMost: 0.05 }),
    ratio(`Finding similar work among ${small}, against the whole run`,
      similarInFew, few.seconds, 's', { atMost: 0.1 }),
    ratio(`Finding similar work among ${large}, against the whole run`,
      similarInMany, many.seconds, 's', { atMost: 0.1 }),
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

async function grade(folder: string, ...flags: string[]): Promise<Cost> {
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
    students.map((each) => ({ ...each, fingerprints: fingerprintsOf(builtInRubric('life-board').assignment, each.files) })),
  );
  return (performance.now() - started) / 1000;
}
