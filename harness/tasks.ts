// What a worker can be asked to do. It joins the general judge to the built-in assignments' advisor.
import type { JudgingSettings } from './assignment/assignment';
import type { Submission } from './files/submission';
import { judgeWith } from './judge/judge';
import { lifeAdvisor } from './life/advisor/advisor';
import type { Judgement } from './result';

export { measureCoverage } from './judge/coverage';
export { problemWithTests } from './judge/tests/test-checks';

export function judge(submission: Submission, settings: JudgingSettings): Promise<Judgement> {
  return judgeWith(submission, settings, settings.assignment.isBuiltIn ? lifeAdvisor : undefined);
}
export { trySlips } from './judge/repair/slips';
