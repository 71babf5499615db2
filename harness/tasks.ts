// What a worker can be asked to do. It joins the general judge to the built-in assignments' advisor.
export { measureCoverage } from './judge/coverage';
export { problemWithTests } from './judge/tests/test-checks';

export function judge(submission: Submission, settings: JudgingSettings): Promise<Judgement> {
  return judgeWith(submission, settings, settings.assignment.isBuiltIn ? lifeAdvisor : undefined);
}
