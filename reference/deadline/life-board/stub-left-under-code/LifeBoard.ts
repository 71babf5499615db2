import { Cell } from './Cell.js';

export class LifeBoard {
  private cells: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.init(widthOrState, h);
    } else {
      this.init(widthOrState[0].length, widthOrState.length);
    }
  }

  private init(w: number, h: number): void {
    for (let r = 0; r < h; r++) {
      this.cells[r] = [];
      for (let c = 0; c < w; c++) {
        const cell = new Cell();
        this.cells[r][c] = cell;
        // only the ones that exist already
        if (c > 0) cell.pairWith(this.cells[r][c - 1]);
        if (r > 0) {
          cell.pairWith(this.cells[r - 1][c]);
          if (c > 0) cell.pairWith(this.cells[r - 1][c - 1]);
          if (c < w - 1) cell.pairWith(this.cells[r - 1][c + 1]);
        }
      }
    }
  }

  /** Moves every cell on by one generation, all at once. */
  nextGeneration(): void {
    this.cells.forEach((row) => row.forEach((cell) => cell.evaluate()));
    this.cells.forEach((row) => row.forEach((cell) => cell.finish()));
  }

  /** Makes each cell alive or dead as `newState` says. `newState` is always the board's size. */
  setState(newState: boolean[][]): void {
    for (const [r, row] of this.cells.entries()) {
      for (const [c, cell] of row.entries()) cell.assign(newState[r][c]);
    }
  }

  /** Writes each cell's state into `currentState`, which is the board's size. */
  getState(currentState: boolean[][]): void {
    for (const [r, row] of this.cells.entries()) {
      for (const [c, cell] of row.entries()) currentState[r][c] = cell.status();
    }
  }

  /** Flips the cell at row `r`, column `c` between alive and dead. */
  toggleState(r: number, c: number): void {
    this.cells[r][c].assign(!this.cells[r][c].status());
    throw new Error('Not implemented');
  }
}
