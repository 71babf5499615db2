import type { Board } from './life/board';
import type { Scenario } from './scenario';
import type { Crash, Place } from './subject';

export type Status = 'pass' | 'fail' | 'blocked' | 'review';

/** The mistakes that the grader can name, each with the words that reports use for it. */
export const DIAGNOSES = {
  'not-implemented': 'A stub is still in place',
  'wrong-rule': 'Another birth or survival rule',
  'counts-self': 'A cell is its own neighbour',
  'missing-neighbours': 'Some neighbours are left out',
  'duplicate-neighbours': 'A neighbour is counted more than once',
  'wraps-around': 'The edges wrap around',
  'border-ignored': 'A border row or column is ignored',
  'off-board-access': 'Reaching beyond the edge',
  'updates-in-place': 'Cells change one at a time',
  'stale-next-state': 'The next state is left over from earlier',
  'swapped-axes': 'Rows and columns are exchanged',
  'returns-new-array': 'getState does not fill the array it is given',
  'keeps-argument': "The board keeps or changes the caller's array",
  'shared-cells': 'One cell stands in many places',
  'static-state': 'State is shared through static or module variables',
  'never-finishes': 'The code never finishes',
} as const;

export type Diagnosis = keyof typeof DIAGNOSES;

/** What went wrong, in words for the student. */
export interface Explanation {
  readonly message: string;
  readonly hint?: string;
  readonly diagnosis?: Diagnosis;
  /** Further mistakes that the same evidence shows. */
  readonly otherDiagnoses?: readonly Diagnosis[];
}

/** An explanation with its evidence. */
export interface Finding extends Explanation {
  readonly places?: readonly Place[];
  readonly boards?: BoardEvidence;
  /** The calls that lead up to the fault. */
  readonly scenario?: Scenario;
  /** The board to open in the viewer, where that is not the scenario's start. */
  readonly board?: Board;
  readonly crash?: Crash;
  /** A criterion that failed through the same mistake, and is the place to mend it. */
  readonly followsFrom?: string;
}

export interface BoardEvidence {
  readonly start?: Board;
  readonly expected?: Board;
  readonly actual?: Board;
}

export interface Verdict extends Partial<Finding> {
  readonly status: Status;
  readonly blockedBy?: string;
}

/** Ends a check with any verdict but `pass`. Every other error is a fault in the grader. */
export class Judgement extends Error {
  constructor(readonly verdict: Verdict) {
    super(verdict.message);
    this.stack = '';
  }
}

export function fail(finding: Finding): never {
  throw new Judgement({ ...finding, status: 'fail' });
}

export function review(finding: Finding): never {
  throw new Judgement({ ...finding, status: 'review' });
}

/** @param finding Stands as this criterion's own failure, should the other one turn out to pass. */
export function blocked(blockedBy: string, finding?: Finding): never {
  throw new Judgement({ ...finding, status: 'blocked', blockedBy });
}
