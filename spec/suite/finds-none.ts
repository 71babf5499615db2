import { expect } from 'chai';
import type { Criterion } from '../assignment/assignment';
import type { Finding } from '../diagnose/finding';
import type { Submission } from '../observe/submission';
import { criterion, type Checks } from './criterion';

/** Declares a test of the design, which passes if a search of the submission finds nothing wrong. */
export function itFindsNone(
  which: Criterion,
  title: string,
  faultsIn: (submission: Submission) => Finding[],
): Checks {
  return criterion(which, (submission) => {
    it(title, () => {
      expect(faultsIn(submission)).to.deep.equal([]);
    });
  }).explainedBy((submission) => faultsIn(submission)[0]);
}
