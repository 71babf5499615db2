// When you are ready to build the board out of cells, add: import { Cell } from './Cell';
import { Cell } from './Cell';

export class LifeBoard {
  private matrix: Cell[][] = [];

  /** Makes a board `w` columns wide and `h` rows high, with every cell dead. */
  constructor(w: number, h: number);
  /** Makes a board with the same rows and columns as `state`, alive where `state` is true. */
  constructor(state: boolean[][]);
  // TypeScript gives both forms one body. `typeof widthOrState` tells you which was called.
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.build(widthOrState, h);
    } else {
      this.build(widthOrState.length, widthOrState[0].length);
      this.setState(widthOrState);
    }
  }

  private build(rows: number, columns: number): void {
    for (let r = 0; r < rows; r++) {
      this.matrix.push(Array.from({ length: columns }, () => new Cell()));
    }
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < columns; c++) {
        for (let dr = -1; dr < 2; dr++) {
          for (let dc = -1; dc < 2; dc++) {
            if (dr === 0 && dc === 0) continue;
            if (r + dr < 0 || r + dr >= rows) continue;
            if (c + dc < 0 || c + dc >= columns) continue;
            this.matrix[r][c].addNeighbour(this.matrix[r + dr][c + dc]);
          }
        }
      }
    }
  }

  /** Moves every cell on by one generation, all at once. */
  nextGeneration(): void {
    // two loops?? check lecture 9 slides
    throw new Error('Not implemented');
  }

  /** Makes each cell alive or dead as `newState` says. `newState` is always the board's size. */
  setState(newState: boolean[][]): void {
    newState.forEach((row, r) => row.forEach((value, c) => this.matrix[r][c].setAlive(value)));
  }

  /** Writes each cell's state into `currentState`, which is the board's size. */
  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.matrix.length; r++) {
      for (let c = 0; c < this.matrix[0].length; c++) {
        currentState[r][c] = this.matrix[r][c].isAlive();
      }
    }
  }

  /** Flips the cell at row `r`, column `c` between alive and dead. */
  toggleState(r: number, c: number): void {
    const target = this.matrix[r][c];
    target.setAlive(!target.isAlive());
  }
}
