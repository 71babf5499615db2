// What plain `npx mocha` runs: the spec on the reference solutions, or the grader on the folder in LIFEGRADE_SUBMISSION.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { BUILT_IN_IDS, builtInRubric } from '../built-ins';
import { readSubmission } from '../course/intake/input';
import { check } from '../library/check';
import { PACKAGE_ROOT } from '../package';
import { criterionText } from '../reports/text';
import type { CriterionResult, Result } from '../result';

const SUBMISSION = process.env.LIFEGRADE_SUBMISSION || 'reference';

const suites = BUILT_IN_IDS.map((id) =>
  describe(id, () => (SUBMISSION === 'reference' ? runSpec(id) : judgeSubmission(id))),
);

// A folder holds one assignment, so the other's tests are left out.
before(async () => {
  if (['reference', 'template'].includes(SUBMISSION)) return;
  const { assignment } = await readSubmission(SUBMISSION);
  for (const suite of suites) if (suite.title !== assignment) suite.tests = [];
});

function runSpec(id: string): void {
  for (const { id: criterion, files } of builtInRubric(id).criteria) {
    if (files) describe(criterion, () => void createRequire(__filename)(join(PACKAGE_ROOT, files[0].path)));
  }
}

function judgeSubmission(id: string): void {
  const folder = SUBMISSION === 'template' ? join(PACKAGE_ROOT, 'student-template', id) : SUBMISSION;
  let result: Result;
  before(async () => (result = await check(folder)));
  for (const criterion of builtInRubric(id).criteria) {
    it(criterion.id, function () {
      const verdict = result.criteria.find((each) => each.id === criterion.id) as CriterionResult;
      if (verdict.status === 'blocked') this.skip();
      if (verdict.status === 'fail') throw Object.assign(new Error(criterionText(verdict)), { stack: '' });
    });
  }
}
