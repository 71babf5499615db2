import type { Assignment } from '../../spec/assignment/assignment';
import type { Compilation } from '../compile/compile';
import type { Submission } from '../intake/submission';
import type { JudgedCriterion } from '../score/result';
import type { AddedCriterion } from '../score/rubric';
import { judgeByTests, type TestsVerdict } from '../tests/instructor-tests';
import { judgeOwnTests } from '../tests/own-tests';
import { sourceLines } from './evidence';

export interface Work {
  readonly assignment: Assignment;
  readonly submission: Submission;
  readonly compilation: Compilation;
  readonly seed: number;
}

/** Judges a criterion that the rubric adds. It changes no other criterion. */
export async function judgeAdded(
  { id, title, kind, hidden, files = [], solutions }: AddedCriterion,
  work: Work,
): Promise<JudgedCriterion> {
  const { assignment, submission, compilation, seed } = work;
  const named = { id, title, stage: assignment.stages.length + 1, hidden };
  if (kind === 'manual') {
    return {
      ...named,
      status: 'review',
      share: 0,
      awaits: 'marker',
      message: 'A person marks this, once the work is handed in.',
    };
  }
  if (kind === 'withheld') {
    return {
      ...named,
      status: 'review',
      share: 0,
      awaits: 'hand-in',
      message: 'This is judged by tests that you do not have, once the work is handed in.',
    };
  }
  const judged = ({ share, message, places = [] }: TestsVerdict): JudgedCriterion => ({
    ...named,
    status: share === 1 ? 'pass' : 'fail',
    share,
    message,
    evidence: places.length > 0 ? { source: sourceLines(places, compilation.files) } : undefined,
  });
  if (kind === 'own-tests') return judged(await judgeOwnTests(assignment, submission, seed, solutions));
  return judged(await judgeByTests(assignment, compilation, files, seed));
}
