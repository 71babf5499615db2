import { assignmentNamed } from '../intake/assignment';
import { readSubmission } from '../intake/input';
import { checkCriterion, rubricFrom, type GradingOptions } from '../score/options';
import type { Result } from '../score/result';
import { scoreOf } from '../score/rubric';
import { score } from '../score/score';
import { withJudges, type RunOptions } from './running';

export interface CheckOptions extends GradingOptions, RunOptions {
  /** Gives just this criterion. */
  readonly only?: string;
}

/**
 * Grades one submission, in a folder or a zip, and gives the record of `lifegrade check --format json`.
 * @throws {InputError} If an option is wrong, or the folder holds nothing to grade.
 */
export function check(folder: string, options: CheckOptions = {}): Promise<Result> {
  // The worker starts first, and loads the compiler while the files are read.
  return withJudges(options, 1, async (judges) => {
    const submission = await readSubmission(folder, options.assignment);
    const assignment = assignmentNamed(submission.assignment);
    checkCriterion('--only', options.only, assignment);
    const rubric = rubricFrom(options, assignment);
    const result = score(assignment, await judges.run('judge', submission, rubric), rubric);
    if (options.only === undefined) return result;
    // A verdict takes the other mistakes into account, so all are judged even when one is shown.
    const criteria = result.criteria.filter(({ id }) => id === options.only);
    return { ...result, criteria, ...scoreOf(criteria, []) };
  });
}
