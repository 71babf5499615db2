// `npm run accuracy [PART]`: the figures of docs/accuracy.md. A part is `life`, `deadline`, `assignments`, or a folder
// that is laid out like reference/examples or reference/deadline.
import { Worker } from 'node:worker_threads';
import { builtInAssignments } from '../../built-ins';
import { readSubmission } from '../../course/intake/input';
import type { Submission } from '../../files/submission';
import { isLost, type Result } from '../../result';
import { assignmentFigures } from './assignment-figures';
import { deadlineFigures, halfTypedFigure, pairFigure } from './deadline-figures';
import { exampleFigures } from './example-figures';
import { type Figure, printFigures, share } from './figures';
import { CORES, gradeAll } from './grading';
import { type Example, examplesIn, isRight } from './labels';
import { equivalentMutants, mutantsOf } from './mutants';
import { similarityFigures } from './similar-figures';
import { slipFigures } from './slip-figures';
import { slipsOf } from './slips';

const SLIPS = 400;

async function stabilityFigure(
  examples: readonly Example[],
  submissions: readonly Submission[],
  first: readonly Result[],
): Promise<Figure> {
  const otherSeed = await gradeAll(submissions, { seed: 2 });
  const load = Array.from({ length: CORES }, () => new Worker('for (;;);', { eval: true }));
  const underLoad = await gradeAll(submissions, { workers: CORES + 1, seed: 3 });
  await Promise.all(load.map((worker) => worker.terminate()));
  const verdicts = ({ criteria }: Result): string =>
    criteria.map(({ status, diagnosis }) => `${status} ${diagnosis}`).join();
  const changed = examples.filter((_, index) =>
    [otherSeed, underLoad].some((again) => verdicts(again[index]) !== verdicts(first[index])),
  );
  return share(
    'Submissions whose verdicts change with seed, workers or load',
    examples.length,
    changed.map(({ name }) => name),
    { atMost: 0 },
  );
}

async function mutationFigure(): Promise<Figure> {
  const mutants = (await Promise.all(builtInAssignments().map(mutantsOf))).flat();
  const results = await gradeAll(mutants.map(({ submission }) => submission));
  const equivalent = equivalentMutants();
  // A type error alone does not count as a kill: the mutant still runs, and its behaviour has to be caught.
  const survivors = mutants.filter(
    (_, index) => !results[index].criteria.some((each) => isLost(each) && each.id !== 'compiles'),
  );
  const excused = survivors.filter(({ name }) => name in equivalent).length;
  const unexplained = survivors.filter(({ name }) => !(name in equivalent)).map(({ name }) => name);
  return share(
    `Mutants killed, leaving out ${excused} that are equivalent`,
    mutants.length - excused,
    unexplained,
    { atLeast: 100 },
  );
}

async function lifeFigures(folder?: string): Promise<Figure[]> {
  const examples = examplesIn(folder);
  const submissions = await Promise.all(examples.map((each) => readSubmission(each.folder, each.assignment)));
  const results = await gradeAll(submissions);
  const right = examples.flatMap(({ name, label }, index) =>
    isRight(label) ? [{ name, submission: submissions[index] }] : [],
  );
  const slips = slipsOf(right, folder ? SLIPS / 2 : SLIPS, 1);
  const slipResults = await gradeAll(slips.map(({ submission }) => submission));
  const further = folder
    ? []
    : [await mutationFigure(), await stabilityFigure(examples, submissions, results)];
  // A faulty example is a right one with a mistake put in, so only the right ones were written apart.
  const similar = similarityFigures(right);
  const several = [await pairFigure(slips, slipResults), await halfTypedFigure(right)];
  return [
    ...exampleFigures(examples, results),
    ...slipFigures(slips, slipResults),
    ...several,
    ...similar,
    ...further,
  ];
}

function figuresOn(folder: string): Promise<Figure[]> {
  const hasFairScores = examplesIn(folder).every(({ label }) => label.fair !== undefined);
  return hasFairScores ? deadlineFigures(folder) : lifeFigures(folder);
}

async function measure(part: string | undefined): Promise<void> {
  const parts = new Map([
    ['life', () => lifeFigures()],
    ['deadline', () => deadlineFigures()],
    ['assignments', () => assignmentFigures()],
  ]);
  for (const figures of part === undefined ? parts.values() : [parts.get(part) ?? (() => figuresOn(part))]) {
    printFigures(await figures());
  }
}

void measure(process.argv[2]);
