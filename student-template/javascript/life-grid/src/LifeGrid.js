// When you are ready to fill the grid, add: import { LifeCell } from './LifeCell.js';

/** A rectangle of cells. One generation is `plan()` and then `act()`. */
export class LifeGrid {
  // Your private fields go here. A field is private if its name begins with #.

  /** Fills the grid with dead `LifeCell`s, then tells each one of its neighbours. */
  constructor(rows, cols) {
    throw new Error('Not implemented');
  }

  /** Gives the cell at that row and column, counted from 0 at the top left. */
  cellAt(row, col) {
    throw new Error('Not implemented');
  }

  /** Has every cell decide its next state. */
  plan() {
    throw new Error('Not implemented');
  }

  /** Has every cell take the state that it decided on. */
  act() {
    throw new Error('Not implemented');
  }
}
