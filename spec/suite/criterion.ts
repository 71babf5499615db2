// The two functions that a spec file needs besides mocha's own.
import type { Assignment, Criterion } from '../assignment/assignment';
import { explainByAssertion } from '../diagnose/evidence';
import type { Explain } from '../diagnose/finding';
import type { BoardAdapter } from '../observe/adapter';
import { announceSamples } from '../observe/samples';
import type { Subject } from '../observe/subject';
import { Submission } from '../observe/submission';
import type { Outcome, Outcomes } from './outcome';
import { runCheck, type Check } from './run-check';

/** One run of an assignment's suite. The harness supplies it, and reads `outcomes` afterwards. */
export interface SuiteRun {
  readonly assignment: Assignment;
  readonly subject: Subject;
  readonly seed: number;
  readonly outcomes: Outcomes;
  /** Is set when the suite starts. It remembers all that the checks have observed. */
  submission?: Submission;
}

/** The harness puts one of these on mocha's root context, as `startRun`. */
export type StartRun = (assignment: Assignment) => SuiteRun | Promise<SuiteRun>;

/** Ends a mocha test whose check has failed. Any other error is a fault in the grader. */
export class CheckFailed extends Error {
  override stack = '';
}

let current: { readonly run: SuiteRun; readonly submission: Submission };
/** A suite is declared once and run for many submissions, so its tests reach the current one through this. */
const currentSubmission = new Proxy({} as Submission, {
  get: (_, key) => Reflect.get(current.submission, key) as unknown,
});
let checksDeclared = 0;

/** Declares the mocha suite of an assignment. The order of its criteria changes no verdict. */
export function describeAssignment(
  assignment: Assignment,
  adapterFor: (submission: Submission) => BoardAdapter,
  criteria: () => void,
): void {
  describe(assignment.id, () => {
    before(async function () {
      const run = await (this.startRun as StartRun)(assignment);
      const submission = (run.submission = new Submission(run.assignment, run.subject, adapterFor));
      current = { run, submission };
      await run.subject.guard(() => announceSamples(submission));
    });
    criteria();
  });
}

/** What can be said of a group of tests after it is declared. */
export interface Checks {
  /** Gives the student a better account of a failure than the assertion's own message. */
  explainedBy(explain: Explain): Checks;
  /** Makes a failure go to the instructor for review, with its points. */
  forReview(): Checks;
}

/** Declares some tests of a criterion, with mocha's `it`. A criterion holds when all of its tests pass. */
export function criterion({ id }: Criterion, tests: (submission: Submission) => void): Checks {
  const settings: { explain: Explain; status: Check['status'] } = {
    explain: explainByAssertion,
    status: 'fail',
  };
  const suite = describe(id, () => tests(currentSubmission));
  for (const test of suite.tests) {
    const [number, body] = [checksDeclared++, test.fn as () => unknown];
    test.fn = async function (this: Mocha.Context): Promise<void> {
      const outcome = await outcomeOf(id, number, { title: test.title, body, ...settings });
      if (!outcome || outcome.status === 'blocked') this.skip();
      if (outcome.status === 'fail') throw new CheckFailed(outcome.finding.message);
    };
  }
  const checks: Checks = {
    explainedBy: (explain) => ((settings.explain = explain), checks),
    forReview: () => ((settings.status = 'review'), checks),
  };
  return checks;
}

/** Only a criterion's first failure is reported, so its later tests need not run. */
async function outcomeOf(id: string, number: number, check: Check): Promise<Outcome | undefined> {
  const { run, submission } = current;
  const outcomes = run.outcomes.get(id) ?? [];
  run.outcomes.set(id, outcomes);
  if (outcomes.slice(0, number).some(({ status }) => status === 'fail')) return undefined;
  return (outcomes[number] = await run.subject.guard(() => runCheck(check, submission, run.seed)));
}
