import { join } from 'node:path';
import type { Assignment } from '../../spec/assignment/assignment';
import type { SuiteRun } from '../../spec/suite/criterion';
import { compile } from '../compile/compile';
import { readSubmission } from '../intake/input';
import { PACKAGE_ROOT } from '../package';
import { defaultRubric } from '../score/rubric';
import { sandboxFor } from '../sandbox/sandbox';

/** A folder, or `template`. Plain `npx mocha` runs the suites on it, or on the reference if it is not set. */
const SETTING = process.env.LIFEGRADE_SUBMISSION || 'reference';
const OWN_FOLDERS = new Map([
  ['reference', 'reference'],
  ['template', 'student-template'],
]);

async function startRun(assignment: Assignment): Promise<SuiteRun> {
  const own = OWN_FOLDERS.get(SETTING);
  const { files } = await readSubmission(
    own ? join(PACKAGE_ROOT, own, assignment.id) : SETTING,
    assignment.id,
  );
  const sandbox = sandboxFor(assignment, compile(assignment, files));
  return { assignment, subject: sandbox, seed: defaultRubric(assignment).seed, outcomes: new Map() };
}

export const mochaHooks: Mocha.RootHookObject = {
  async beforeAll(this: Mocha.Context) {
    this.startRun = startRun;
    if (OWN_FOLDERS.has(SETTING)) return;
    const { assignment } = await readSubmission(SETTING);
    const root = this.test?.parent as Mocha.Suite;
    root.suites = root.suites.filter(({ title }) => title === assignment);
  },
};
