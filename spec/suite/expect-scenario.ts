import { expect } from 'chai';
import { noteOrigin } from '../observe/call-log';
import { Crashed } from '../observe/errors';
import type { Scenario } from '../observe/scenario';
import type { Submission } from '../observe/submission';

/** Makes a scenario's calls, and expects each board that it reads to be the one that it names. */
export function expectScenario(submission: Submission, scenario: Scenario): void {
  const trial = submission.attempt(scenario);
  if (trial.crash) throw new Crashed(trial);
  const { actual, expected } = trial.mismatch ?? {};
  if (actual) noteOrigin(actual, trial.scenario);
  expect(actual).to.deep.equal(expected);
}
