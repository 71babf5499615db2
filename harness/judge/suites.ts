import Mocha from 'mocha';
import type { Assignment } from '../../spec/assignment/assignment';
import { charge } from '../../spec/charge/charge';
import type { Verdicts } from '../../spec/charge/verdict';
import { describeLifeBoard } from '../../spec/life-board/life-board.spec';
import { describeLifeGrid } from '../../spec/life-grid/life-grid.spec';
import type { Subject } from '../../spec/observe/subject';
import type { Submission } from '../../spec/observe/submission';
import { once } from '../../spec/once';
import { CheckFailed, type StartRun, type SuiteRun } from '../../spec/suite/criterion';
import { assignmentNamed } from '../intake/assignment';

const SUITES: Record<string, () => void> = { 'life-board': describeLifeBoard, 'life-grid': describeLifeGrid };

/** Verdicts are read from the run, so there is nothing for mocha to print. */
function silent(): void {}

/** Each thread declares an assignment's suite once, and runs it for every submission. */
export const mochaFor = once((assignment: Assignment): Mocha => {
  const mocha = new Mocha({ timeout: 0, reporter: silent as unknown as Mocha.ReporterConstructor });
  mocha.cleanReferencesAfterRun(false);
  mocha.suite.emit(Mocha.Suite.constants.EVENT_FILE_PRE_REQUIRE, globalThis, assignment.id, mocha);
  SUITES[assignment.id]();
  return mocha;
});

/** Runs the assignment's mocha suite. It throws if the grader failed, so that nothing unrun can pass. */
export async function runSuite(
  assignment: Assignment,
  subject: Subject,
  seed: number,
): Promise<{ verdicts: Verdicts; submission: Submission }> {
  const mocha = mochaFor(assignmentNamed(assignment.id));
  const run: SuiteRun = { assignment, subject, seed, outcomes: new Map() };
  const faults: unknown[] = [];
  mocha.suite.ctx.startRun = (() => run) satisfies StartRun;
  await new Promise((resolve) => {
    mocha.run(resolve).on('fail', (_test, error) => error instanceof CheckFailed || faults.push(error));
  });
  if (faults.length > 0) throw faults[0];
  const unjudged = assignment.criteria.find(({ id }) => !run.outcomes.has(id));
  if (unjudged) throw new Error(`The suite has no check for ${unjudged.id}.`);
  return { verdicts: charge(run.outcomes, subject), submission: run.submission as Submission };
}
