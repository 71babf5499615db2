import type { Board, Size } from '../../../../spec/life/board';
import { Missing } from '../../../judge/sandbox/fault';
import { STUB_MESSAGE } from '../../../judge/sandbox/guest/faults';
import type { Player } from '../../guest/player';

/** How the viewer drives an assignment's classes. */
export interface ViewerCalls {
  /** Makes a new board that shows a pattern, by whichever calls have been written. */
  load(player: Player, board: Board): void;
  /** Looks at the board. The function that it gives says whether a cell is alive, and throws where the student's code does. */
  read(player: Player, size: Size): (row: number, col: number) => unknown;
  /** The student's cells, by row and column, as far as they can be found. */
  cells(player: Player, size: Size): unknown[][];
}

/** Tries each way in turn, going on only from one that has not been written yet. */
export function firstWritten(...ways: (() => unknown)[]): void {
  for (const way of ways) {
    try {
      return void way();
    } catch (thrown) {
      const isUnwritten =
        thrown instanceof Missing || STUB_MESSAGE.test(String((thrown as Error | null)?.message));
      if (way === ways.at(-1) || !isUnwritten) throw thrown;
    }
  }
}
