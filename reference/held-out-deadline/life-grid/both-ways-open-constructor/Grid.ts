// Provided. Grading always uses the original of this file, so there is no use in changing it.

import type { Cell } from './Cell';

/** A rectangle of cells. One generation is `plan()` and then `act()`. */
export interface Grid {
  /** Gives the cell at that row and column, counted from 0 at the top left. */
  cellAt(row: number, col: number): Cell;

  /** Has every cell decide its next state. */
  plan(): void;

  /** Has every cell take the state that it decided on. */
  act(): void;
}
