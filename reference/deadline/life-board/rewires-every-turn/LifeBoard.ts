import { Cell } from './Cell';

export class LifeBoard {
  private table: Cell[][] = [];
  private size = { rows: 0, cols: 0 };

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'object') {
      this.size = { rows: widthOrState.length, cols: widthOrState[0].length };
    } else {
      this.size = { rows: h, cols: widthOrState };
    }
    for (let r = 0; r < this.size.rows; r++) {
      let tmp = [];
      for (let c = 0; c < this.size.cols; c++) {
        let cell = new Cell(`${r},${c}`);
        if (typeof widthOrState === 'object') cell.setLit(widthOrState[r][c]);
        tmp.push(cell);
      }
      this.table.push(tmp);
    }
    this.linkUp();
  }

  linkUp() {
    for (let r = 0; r < this.size.rows; r++) {
      for (let c = 0; c < this.size.cols; c++) {
        for (let rr of [r - 1, r, r + 1]) {
          if (this.table[rr] === undefined) continue;
          for (let cc of [c - 1, c, c + 1]) {
            if (this.table[rr][cc] === undefined) continue;
            if (rr === r && cc === c) continue;
            this.table[r][c].touch(this.table[rr][cc]);
          }
        }
      }
    }
  }

  nextGeneration(): void {
    this.linkUp();
    for (let r = 0; r < this.size.rows; r++) {
      for (let c = 0; c < this.size.cols; c++) {
        this.table[r][c].figureOut();
      }
    }
    for (let r = 0; r < this.size.rows; r++) {
      for (let c = 0; c < this.size.cols; c++) {
        this.table[r][c].doIt();
      }
    }
  }

  setState(newState: boolean[][]): void {
    for (let r = 0; r < this.size.rows; r++) {
      for (let c = 0; c < this.size.cols; c++) {
        this.table[r][c].setLit(newState[r][c]);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.size.rows; r++) {
      for (let c = 0; c < this.size.cols; c++) {
        currentState[r][c] = this.table[r][c].isLit();
      }
    }
  }

  toggleState(r: number, c: number): void {
    let cell = this.table[r][c];
    if (cell.isLit() ==
  }
}
