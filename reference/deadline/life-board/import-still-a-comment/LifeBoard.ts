// When you are ready to build the board out of cells, add: import { Cell } from './Cell';

export class LifeBoard {
  private arr: Cell[][] = [];

  /** Makes a board `w` columns wide and `h` rows high, with every cell dead. */
  constructor(w: number, h: number);
  /** Makes a board with the same rows and columns as `state`, alive where `state` is true. */
  constructor(state: boolean[][]);
  // TypeScript gives both forms one body. `typeof widthOrState` tells you which was called.
  constructor(widthOrState: number | boolean[][], h = 0) {
    let rows = h;
    let cols = 0;
    if (typeof widthOrState === 'number') {
      cols = widthOrState;
    } else {
      rows = widthOrState.length;
      cols = widthOrState[0].length;
    }
    for (let a = 0; a < rows; a++) {
      this.arr.push([]);
      for (let b = 0; b < cols; b++) {
        this.arr[a].push(new Cell());
      }
    }
    for (let a = 0; a < rows; a++) {
      for (let b = 0; b < cols; b++) {
        for (let n = -1; n <= 1; n++) {
          for (let m = -1; m <= 1; m++) {
            // so it cant go off the board
            const a2 = Math.min(Math.max(a + n, 0), rows - 1);
            const b2 = Math.min(Math.max(b + m, 0), cols - 1);
            if (a2 !== a || b2 !== b) {
              this.arr[a][b].add(this.arr[a2][b2]);
            }
          }
        }
      }
    }
    if (typeof widthOrState !== 'number') {
      this.setState(widthOrState);
    }
  }

  /** Moves every cell on by one generation, all at once. */
  nextGeneration(): void {
    for (const row of this.arr) {
      for (const item of row) item.rules();
    }
    for (const row of this.arr) {
      for (const item of row) item.finish();
    }
  }

  /** Makes each cell alive or dead as `newState` says. `newState` is always the board's size. */
  setState(newState: boolean[][]): void {
    for (let a = 0; a < newState.length; a++) {
      for (let b = 0; b < newState[0].length; b++) this.arr[a][b].setCell(newState[a][b]);
    }
  }

  /** Writes each cell's state into `currentState`, which is the board's size. */
  getState(currentState: boolean[][]): void {
    for (let a = 0; a < currentState.length; a++) {
      for (let b = 0; b < currentState[0].length; b++) currentState[a][b] = this.arr[a][b].getCell();
    }
  }

  /** Flips the cell at row `r`, column `c` between alive and dead. */
  toggleState(r: number, c: number): void {
    this.arr[r][c].setCell(this.arr[r][c].getCell() ? false : true);
  }
}
