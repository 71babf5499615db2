// `npm run accuracy [FOLDER]`: the figures of docs/accuracy.md, for reference/examples or a folder laid out like it.
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import pMap from 'p-map';
import { builtInAssignments, builtInRubric } from '../../built-ins';
import { readSubmission } from '../../course/intake/input';
import { score } from '../../course/score/score';
import type { Submission } from '../../files/submission';
import { startJudges } from '../../library/judges';
import { isLost, type Result } from '../../result';
import { exampleFigures } from './example-figures';
import { type Figure, printFigures, share } from './figures';
import { type Example, examplesIn, isRight } from './labels';
import { equivalentMutants, mutantsOf } from './mutants';
import { similarityFigures } from './similar-figures';
import { slipFigures } from './slip-figures';
import { slipsOf } from './slips';

const SLIPS = 400;
const CORES = availableParallelism();

async function gradeAll(
  submissions: readonly Submission[],
  workers: number,
  seed: number,
): Promise<Result[]> {
  console.error(`Grading ${submissions.length} submissions with seed ${seed} on ${workers} workers`);
  const judges = startJudges(workers);
  const results = await pMap(
    submissions,
    async (submission) => {
      
      const rubric = { ...builtInRubric(submission.assignment), seed };
      return score(await judges.run('judge', submission, rubric), rubric);
    },
    { concurrency: workers },
  );
  await judges.close();
  return results;
}

async function stabilityFigure(
  examples: readonly Example[],
  submissions: readonly Submission[],
  first: readonly Result[],
): Promise<Figure> {
  const otherSeed = await gradeAll(submissions, CORES, 2);
  const load = Array.from({ length: CORES }, () => new Worker('for (;;);', { eval: true }));
  const underLoad = await gradeAll(submissions, CORES + 1, 3);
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
  const results = await gradeAll(
    mutants.map(({ submission }) => submission),
    CORES,
    1,
  );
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

async function measure(folder: string | undefined): Promise<void> {
  const examples = examplesIn(folder);
  const submissions = await Promise.all(examples.map((each) => readSubmission(each.folder, each.assignment)));
  const results = await gradeAll(submissions, CORES, 1);
  const right = examples.flatMap(({ name, label }, index) =>
    isRight(label) ? [{ name, submission: submissions[index] }] : [],
  );
  const slips = slipsOf(right, folder ? SLIPS / 2 : SLIPS, 1);
  const slipResults = await gradeAll(
    slips.map(({ submission }) => submission),
    CORES,
    1,
  );
  const further = folder
    ? []
    : [await mutationFigure(), await stabilityFigure(examples, submissions, results)];
  // A faulty example is a right one with a mistake put in, so only the right ones were written apart.
  const similar = similarityFigures(right);
  printFigures([
    ...exampleFigures(examples, results),
    ...slipFigures(slips, slipResults),
    ...similar,
    ...further,
  ]);
}

void measure(process.argv[2]);
