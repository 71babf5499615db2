import { availableParallelism } from 'node:os';
import { withMistake } from '../assignment/assignment';
import { projectFiles } from '../assignment/handout/handout';
import { assignmentIdFrom, type GradingOptions, rubricFrom } from '../assignment/options';
import { judgingSettings } from '../assignment/rubric';
import type { SourceFile } from '../files/submission';
import { InputError } from '../input-error';
import type { Slips } from '../judge/repair/slips';
import { isLost, type JudgedCriterion } from '../result';
import { checkTestFiles, describeFailure, verdictsOn } from './assignment-checks';
import { type RunOptions, withJudges } from './running';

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
    const unparsed: string[] = [];
    for (const { is, files } of solutions.mistakes) {
      const [problem] = await judges.run('problemsIn', assignment, withMistake(solutions, files));
      if (problem?.kind === 'syntax') {
        unparsed.push(
          `The wrong solution that is ${is} has a syntax error, so any test fails it: ${problem.file}, line ${problem.line}: ${problem.text}`,
        );
      }
    }
    const confirmed = [
      failed.length === 0 && 'The solution earns every point that a test can give.',
      free.length === 0 && 'The starter earns no criterion in full that has tests.',
      missed.length + unparsed.length === 0 &&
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
        ...unparsed,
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
