import { Cell } from './Cell';

export class LifeBoard {
  private grid: Cell[][] = [];

  /** Makes a board `w` columns wide and `h` rows high, with every cell dead. */
  constructor(w: number, h: number);
  /** Makes a board with the same rows and columns as `state`, alive where `state` is true. */
  constructor(state: boolean[][]);
  // TypeScript gives both forms one body. `typeof widthOrState` tells you which was called.
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.make(widthOrState, h);
    } else {
      this.make(widthOrState[0].length, widthOrState.length);
      this.setState(widthOrState);
    }
  }

  private make(w: number, h: number) {
    for (let i = 0; i < h; i++) {
      this.grid[i] = [];
      for (let j = 0; j < w; j++) this.grid[i][j] = new Cell();
    }
    for (let i = 0; i < h; i++) {
      for (let j = 0; j < w; j++) {
        for (let di = -1; di <= 1; di++) {
          for (let dj = -1; dj <= 1; dj++) {
            if (i + di >= 0 && i + di < h && j + dj >= 0 && j + dj < w) {
              this.grid[i][j].addNbr(this.grid[i + di][j + dj]);
            }
          }
        }
      }
    }
  }

  /** Moves every cell on by one generation, all at once. */
  nextGeneration(): void {
    this.grid.forEach(row => row.forEach(c => c.findNext()));
    this.grid.forEach(row => row.forEach(c => c.goNext()));
  }

  /** Makes each cell alive or dead as `newState` says. `newState` is always the board's size. */
  setState(newState: boolean[][]): void {
    this.grid.forEach((row, i) => row.forEach((c, j) => c.setState(newState[i][j])));
  }

  /** Writes each cell's state into `currentState`, which is the board's size. */
  getState(currentState: boolean[][]): void {
    this.grid.forEach((row, i) => row.forEach((c, j) => (currentState[i][j] = c.getState())));
  }

  /** Flips the cell at row `r`, column `c` between alive and dead. */
  toggleState(r: number, c: number): void {
    this.grid[r][c].setState(!this.grid[r][
  }
}
