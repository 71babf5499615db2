import { Cell } from './Cell';

export class LifeBoard {
  private table: Cell[][] = [];
  private numRows = 0;
  private numCols = 0;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(first: number | boolean[][], h = 0) {
    this.numRows = first instanceof Array ? first.length : h;
    this.numCols = first instanceof Array ? first[0].length : first;
    for (let r = 0; r < this.numRows; r++) {
      let temp = [];
      for (let c = 0; c < this.numCols; c++) temp.push(new Cell());
      this.table.push(temp);
    }
    for (let r = 0; r < this.numRows; r++) {
      for (let c = 0; c < this.numCols; c++) {
        for (let k = 0; k < 9; k++) {
          if (k == 4) continue; // middle
          let rr = r + Math.floor(k / 3) - 1;
          let cc = c + (k % 3) - 1;
          if (this.table[rr] && this.table[rr][cc]) this.table[r][c].meet(this.table[rr][cc]);
        }
      }
    }
    if (first instanceof Array) this.setState(first);
  }

  /** Moves every cell on by one generation, all at once. */
  nextGeneration(): void {
    for (let row of this.table) {
      for (let x of row) x.predict();
    }
    for (let row of this.table) {
      for (let x of row) x.become();
    }
  }

  /** Makes each cell alive or dead as `newState` says. `newState` is always the board's size. */
  setState(newState: boolean[][]): void {
    for (let r = 0; r < this.numRows; r++) {
      for (let c = 0; c < this.numCols; c++) this.table[r][c].change(newState[r][c]);
    }
  }

  /** Writes each cell's state into `currentState`, which is the board's size. */
  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.numRows; r++) {
      for (let c = 0; c < this.
    }
  }

  /** Flips the cell at row `r`, column `c` between alive and dead. */
  toggleState(r: number, c: number): void {
    this.table[r][c].change(!this.table[r][c].check());
  }
}
