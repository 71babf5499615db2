import { createRequire } from 'node:module';
import Mocha from 'mocha';
import type { Assignment } from '../../spec/assignment';
import type { Exam } from '../../spec/exam';
import { once } from '../../spec/once';
import type { Examine } from '../../spec/suite';
import { Judgement } from '../../spec/verdict';
import { ownModule } from '../package';

const load = createRequire(__filename);

/** Verdicts are read from the exam, so there is nothing for mocha to print. */
function silent(): void {}

/** Each thread declares an assignment's suite once, and runs it for every submission. */
const mochaFor = once((assignment: Assignment): Mocha => {
  const mocha = new Mocha({ timeout: 0, reporter: silent as unknown as Mocha.ReporterConstructor });
  const file = ownModule(`spec/${assignment.id}/${assignment.id}.spec`);
  mocha.cleanReferencesAfterRun(false);
  mocha.suite.emit(Mocha.Suite.constants.EVENT_FILE_PRE_REQUIRE, globalThis, file, mocha);
  Reflect.deleteProperty(load.cache, file);
  load(file);
  return mocha;
});

/** Runs the assignment's mocha suite on an exam. It throws if the grader failed, so that nothing unrun can pass. */
export async function runSuite(exam: Exam): Promise<void> {
  const mocha = mochaFor(exam.assignment);
  const faults: unknown[] = [];
  mocha.suite.ctx.examine = (() => exam) satisfies Examine;
  await new Promise((resolve) => {
    mocha.run(resolve).on('fail', (_test, error) => error instanceof Judgement || faults.push(error));
  });
  if (faults.length > 0) throw faults[0];
  const unjudged = exam.assignment.criteria.find(({ id }) => !exam.verdict(id));
  if (unjudged) throw new Error(`The suite has no check for ${unjudged.id}.`);
}
