import { availableParallelism } from 'node:os';
import { type Rubric, withMistake } from '../assignment/assignment';
import { projectFiles } from '../assignment/handout/handout';
import { assignmentIdFrom, type GradingOptions, rubricFrom } from '../assignment/options';
import { judgingSettings } from '../assignment/rubric';
import type { SourceFile } from '../files/submission';
import { InputError } from '../input-error';
import type { Slips } from '../judge/repair/slips';
import type { Judges } from '../judges';
import { isLost, type JudgedCriterion } from '../result';
import { checkTestFiles, type RunOptions, withJudges } from './running';

export interface VerifyOptions extends GradingOptions, RunOptions {}

export interface Verification {
  /** Why the assignment is not ready. There are none if it is. */
  readonly problems: readonly string[];
  /** What was checked and is as it should be. */
  readonly confirmed: readonly string[];
  /** How many one-token slips were made in the solution, and those that no test notices. */
  readonly slips: Slips;
  /** The paths in the handout, but for the grader's own files. */
  readonly handedOut: readonly string[];
}

/** Checks an assignment before it is released. @throws {InputError} If its folder has a mistake. */
export async function verify(options: VerifyOptions): Promise<Verification> {
  const id = assignmentIdFrom(options);
  if (options.rubric === undefined || id === undefined) {
    throw new InputError(
      'Give the assignment with --rubric FILE. The rubric must name it, as in "assignment: bank".',
    );
  }
  const rubric = rubricFrom(options, id);
  const { solutions, assignment, criteria, points } = rubric;
  if (!solutions) throw new InputError(`${options.rubric} names no "solution", and verify needs one.`);
  return withJudges(options, Math.min(availableParallelism(), 4), async (judges) => {
    await checkTestFiles(judges, rubric);
    const judged = (files: readonly SourceFile[]): Promise<JudgedCriterion[]> =>
      verdictsOn(judges, rubric, files);
    const starter = assignment.starter.filter(({ name }) => !assignment.provided.includes(name));
    const [right, begun, ...wrong] = await Promise.all(
      [solutions.right, starter, ...solutions.mistakes.map(({ files }) => withMistake(solutions, files))].map(
        judged,
      ),
    );
    const failed = right.filter(isLost);
    const free = begun.filter(
      (each) => !isLost(each) && criteria.some((other) => other.id === each.id && other.kind === 'tests'),
    );
    const missed = solutions.mistakes.filter(
      (_, index) => !wrong[index].some((each) => isLost(each) && points[each.id] > 0),
    );
    const confirmed = [
      failed.length === 0 && 'The solution earns every point that a test can give.',
      free.length === 0 && 'The starter earns no criterion in full that has tests.',
      missed.length === 0 &&
        wrong.length > 0 &&
        (wrong.length === 1
          ? 'The wrong solution loses points.'
          : `Each of the ${wrong.length} wrong solutions loses points.`),
    ];
    return {
      problems: [
        ...failed.map((each) => describeFailure(each, rubric)),
        ...free.map(
          (each) =>
            `The starter passes every test of ${each.id}, so students would earn it with no work. Add a test that the starter fails.`,
        ),
        ...missed.map(({ is }) => `No points are lost by ${is}. Add a test that notices it.`),
      ],
      confirmed: confirmed.filter((each) => typeof each === 'string'),
      slips:
        failed.length > 0
          ? { tried: 0, unnoticed: [] }
          : await judges.run('trySlips', solutions.right, judgingSettings(rubric)),
      handedOut: [...projectFiles(rubric, true).keys()].sort(),
    };
  });
}

/** The verdicts on some of the instructor's own files, for all that is judged by tests or by the source. */
export async function verdictsOn(
  judges: Judges,
  rubric: Rubric,
  files: readonly SourceFile[],
): Promise<JudgedCriterion[]> {
  const criteria = rubric.criteria.filter(
    ({ kind }) => kind !== 'own-tests' && kind !== 'manual' && kind !== 'withheld',
  );
  const work = { assignment: rubric.assignment.id, files, notes: [], tests: [] };
  return [
    ...(await judges.run('judge', work, { ...judgingSettings(rubric), criteria, mend: false })).criteria,
  ];
}

/** The mistake may as well be in the test as in the solution, so both are named. */
export function describeFailure({ id, message, evidence }: JudgedCriterion, { criteria }: Rubric): string {
  const test = criteria.find((each) => each.id === id)?.files?.[0].path;
  const [first] = evidence?.source ?? [];
  const line = first && `${first.file}, line ${first.line}`;
  const where = test
    ? `The tests are in ${test}.${line ? ` If they are right, see ${line}.` : ''}`
    : line && `See ${line}.`;
  return `The solution fails ${id}. ${message}${where ? `\n${where}` : ''}`;
}
