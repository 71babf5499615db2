import type { Board } from '../life/board';
import type { Pointer } from '../observe/outline';
import type { Scenario, Trial } from '../observe/scenario';
import type { Crash } from '../observe/subject';
import type { Submission } from '../observe/submission';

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
  readonly places?: readonly Pointer[];
  readonly boards?: BoardEvidence;
  /** The calls that lead up to the fault. */
  readonly scenario?: Scenario;
  /** The calls for the viewer to make, where they are too many to print as `scenario`. */
  readonly replay?: Scenario;
  /** The board to open in the viewer, where that is not the scenario's start. */
  readonly board?: Board;
  readonly crash?: Crash;
  /** What the student's code printed in the scenario. */
  readonly output?: string;
  /** Findings with the same cause are one mistake, and are charged once. */
  readonly cause?: string;
  /** The board's other public methods that the failing call goes through. */
  readonly methodsUsed?: readonly string[];
  /** Set where something is left over from one generation to the next, which other criteria may see first. */
  readonly isCarriedOver?: boolean;
  /** Set where nothing has been written yet, as in a template's stub. */
  readonly isUnwritten?: boolean;
}

export interface BoardEvidence {
  readonly start?: Board;
  readonly expected?: Board;
  readonly actual?: Board;
}

/** What is known of a check that has failed. */
export interface Failure {
  /** The title of the mocha test. */
  readonly title: string;
  /** The assertion's own message if it was given one, and otherwise chai's. */
  readonly message: string;
  /** For a property: the input that fast-check has shrunk. */
  readonly input?: unknown;
  /** The calls that crashed, or that led to the board that the assertion looked at. */
  readonly trial?: Trial;
}

/** Puts a failure into words for the student. */
export type Explain = (submission: Submission, failure: Failure) => Finding;
