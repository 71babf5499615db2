import { Cell } from './Cell';

export class LifeBoard {
  /** Makes a board `w` columns wide and `h` rows high, with every cell dead. */
  constructor(w: number, h: number);
  /** Makes a board with the same rows and columns as `state`, alive where `state` is true. */
  constructor(state: boolean[][]);
  // TypeScript gives both forms one body. `typeof widthOrState` tells you which was called.
  constructor(widthOrState: number | boolean[][], h = 0) {
    // TODO make the 2d array, ask in the lab how two constructors work
    throw new Error('Not implemented');
  }

  /** Moves every cell on by one generation, all at once. */
  nextGeneration(): void {
    throw new Error('Not implemented');
  }

  /** Makes each cell alive or dead as `newState` says. `newState` is always the board's size. */
  setState(newState: boolean[][]): void {
    throw new Error('Not implemented');
  }

  /** Writes each cell's state into `currentState`, which is the board's size. */
  getState(currentState: boolean[][]): void {
    throw new Error('Not implemented');
  }

  /** Flips the cell at row `r`, column `c` between alive and dead. */
  toggleState(r: number, c: number): void {
    throw new Error('Not implemented');
  }
}
