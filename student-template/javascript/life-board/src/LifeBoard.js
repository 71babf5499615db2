// When you are ready to build the board out of cells, add: import { Cell } from './Cell.js';

export class LifeBoard {
  /**
   * `new LifeBoard(w, h)` makes a board `w` columns wide and `h` rows high, with every cell dead.
   * `new LifeBoard(state)` makes one with the same rows and columns as `state`, alive where `state` is true.
   * `typeof widthOrState` tells you which was called.
   */
  constructor(widthOrState, h = 0) {
    throw new Error('Not implemented');
  }

  /** Moves every cell on by one generation, all at once. */
  nextGeneration() {
    throw new Error('Not implemented');
  }

  /** Makes each cell alive or dead as `newState` says. It is an array of rows of booleans, of the board's size. */
  setState(newState) {
    throw new Error('Not implemented');
  }

  /** Writes each cell's state into `currentState`, which is an array of rows, of the board's size. */
  getState(currentState) {
    throw new Error('Not implemented');
  }

  /** Flips the cell at row `r`, column `c` between alive and dead. */
  toggleState(r, c) {
    throw new Error('Not implemented');
  }
}
