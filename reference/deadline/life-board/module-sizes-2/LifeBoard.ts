import { Cell } from './Cell';

const DR = [-1, -1, -1, 0, 0, 1, 1, 1];
const DC = [-1, 0, 1, -1, 1, -1, 0, 1];

let ROWS = 0;
let COLS = 0;

export class LifeBoard {
  private table: Cell[][] = [];

  // ---------- constructors ----------
  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(input: number | boolean[][], h = 0) {
    ROWS = typeof input === 'number' ? h : input.length;
    COLS = typeof input === 'number' ? input : input[0].length;

    for (let r = 0; r < ROWS; r++) {
      this.table[r] = [];
      for (let c = 0; c < COLS; c++) {
        this.table[r][c] = new Cell(typeof input === 'number' ? false : input[r][c]);
      }
    }
    this.table.forEach((row, r) => {
      row.forEach((cell, c) => {
        for (let d = 0; d < 8; d++) {
          const rr = r + DR[d];
          const cc = c + DC[d];
          if (rr > -1 && cc > -1 && rr < this.table.length && cc < row.length) {
            cell.addTouching(this.table[rr][cc]);
          }
        }
      });
    });
  }

  // ---------- game ----------
  nextGeneration(): void {
    for (let r = 0; r < ROWS; r++) {
      for (let c = 0; c < COLS; c++) this.table[r][c].predict();
    }
    for (let r = 0; r < ROWS; r++) {
      for (let c = 0; c < COLS; c++) this.table[r][c].refresh();
    }
  }

  // ---------- state ----------
  setState(newState: boolean[][]): void {
    for (let r = 0; r < newState.length; r++) {
      for (let c = 1; c < newState[r].length; c++) {
        this.table[r][c].setStatus(newState[r][c]);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < currentState.length; r++) {
      for (let c = 0; c < currentState[r].length; c++) {
        currentState[r][c] = this.table[r][c].getStatus();
      }
    }
  }

  toggleState(r: number, c: number): void {
    this.table[r][c].setStatus(!this.table[r][c].getStatus());
  }
}
