// What a worker can be asked to do. It joins the general judge to the built-in assignments' advisor.
import type { Assignment, JudgingSettings } from './assignment/assignment';
import type { SourceFile, Submission } from './files/submission';
import { compile } from './judge/compile/compile';
import type { Problem } from './judge/compile/places';
import { judgeWith } from './judge/judge';
import { lifeAdvisor } from './life/advisor/advisor';
import type { Judgement } from './result';

export { measureCoverage } from './judge/coverage';
export { problemWithTests } from './judge/tests/test-checks';

export function judge(submission: Submission, settings: JudgingSettings): Promise<Judgement> {
  return judgeWith(submission, settings, settings.assignment.isBuiltIn ? lifeAdvisor : undefined);
}
export { trySlips } from './judge/repair/slips';

/** What the compiler says of some of the instructor's own files. */
export function problemsIn(
  assignment: Assignment,
  files: readonly SourceFile[],
): Promise<readonly Problem[]> {
  return Promise.resolve(compile(assignment, files).problems);
}
