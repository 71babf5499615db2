import type { Board, Size } from '../../life/board';
import { Missing, STUB_MESSAGE, type DriverState } from './driver-state';

/** How the viewer drives an assignment's classes. Its `viewer-calls.ts` exports one as `viewerCalls`. */
export interface ViewerCalls {
  /** Makes a new board that shows a pattern, by whichever calls have been written. */
  load(driver: DriverState, board: Board): void;
  /**
   * Looks at the board. The function that it gives says whether a cell is alive, and throws where
   * the student's code does.
   */
  read(driver: DriverState, size: Size): (row: number, col: number) => unknown;
  /** The student's cells, by row and column, as far as they can be found. */
  cells(driver: DriverState, size: Size): unknown[][];
}

function isUnwritten(thrown: unknown): boolean {
  return thrown instanceof Missing || STUB_MESSAGE.test(String((thrown as Error | null)?.message));
}

/** Tries each way in turn, going on only from one that has not been written yet. */
export function firstWritten(...ways: (() => void)[]): void {
  for (const way of ways) {
    try {
      return way();
    } catch (thrown) {
      if (way === ways.at(-1) || !isUnwritten(thrown)) throw thrown;
    }
  }
}
