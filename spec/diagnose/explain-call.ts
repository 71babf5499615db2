// Explains a constructor or an edit that leaves the board wrong.
import { differences, sameBoard, transposed, type Board, type Size } from '../life/board';
import { fixedBoards } from '../life/fixed-boards';
import { callsOf, wentWrong, type Scenario, type Trial } from '../observe/scenario';
import type { Submission } from '../observe/submission';
import { missedCell, OFF_BOARD, SWAPPED_AXES } from './crashes';
import { findingOf } from './evidence';
import type { Explanation, Finding } from './finding';
import { explainStatic, SHARED_CELLS } from './sharing';

/** The cause of every wrong call on a board that no pattern can be put on and read back from. */
export const NO_PATTERN = 'no pattern comes back';

/** How to try the call with any pattern, to see whether it exchanges rows and columns. */
export type TryCall = (pattern: Board) => Scenario | undefined;

/** Looks for the mistakes that any call can make, and otherwise gives the call's own explanation. */
export function wrongCall(
  submission: Submission,
  trial: Trial,
  own: Explanation,
  tryCall?: TryCall,
): Finding {
  const finding = findingOf(submission, trial, commonMistake(submission, trial, tryCall) ?? own);
  // With no way to put a pattern on the board and read it back, it cannot be told which call is at fault.
  const isUnclear =
    finding.diagnosis !== 'shared-cells' &&
    finding.diagnosis !== 'not-implemented' &&
    !submission.adapter.workingCalls();
  return isUnclear ? { ...finding, cause: NO_PATTERN } : finding;
}

function commonMistake(
  submission: Submission,
  { crash, scenario }: Trial,
  tryCall?: TryCall,
): Explanation | undefined {
  if (crash && crash.kind !== 'threw') return undefined;
  const { adapter } = submission;
  const making = callsOf(scenario).slice(0, 1);
  if (!crash && adapter.sharesCells(scenario.size, making)) return SHARED_CELLS;
  if (tryCall && swapsAxes(submission, tryCall)) return SWAPPED_AXES;
  if (crash && missedCell(crash) && adapter.workingCalls() && scenario.lines.length > 1) {
    return { ...OFF_BOARD, hint: 'The last row and the last column are numbered one less than their count.' };
  }
  return crash || adapter.workingCalls() ? undefined : explainStatic(submission, making);
}

/** A square board comes out right or mirrored, and if right, then both a wide and a tall one go wrong. */
function swapsAxes(submission: Submission, tryCall: TryCall): boolean {
  const failuresOn = (size: Size): Trial[] =>
    fixedBoards(size, 4)
      .flatMap((pattern) => tryCall(pattern) ?? [])
      .map((scenario) => submission.attempt(scenario))
      .filter(wentWrong);
  const squares = failuresOn({ rows: 4, cols: 4 });
  return squares.length > 0
    ? squares.every(({ mismatch }) => mismatch && sameBoard(mismatch.actual, transposed(mismatch.expected)))
    : submission.inputs.oblongs.every((size) => failuresOn(size).length > 0);
}

/** Says which way the wrong cells are wrong, which usually points at the mistake. */
export function wrongCells({ mismatch }: Trial, call: string): Explanation {
  const wrong = mismatch
    ? differences(mismatch.expected, mismatch.actual).map(({ row, col }) => mismatch.actual[row]?.[col])
    : [];
  const allAre = (alive: boolean): boolean => wrong.length > 0 && wrong.every((each) => each === alive);
  if (allAre(true)) return { message: `After ${call}, some cells are alive that should be dead.` };
  if (allAre(false)) return { message: `After ${call}, some cells are dead that should be alive.` };
  return { message: `After ${call}, the board is not as it should be.` };
}
