import { Cell } from './Cell';

const DR = [-1, -1, -1,  0, 0, 1, 1, 1];
const DC = [-1,  0,  1, -1, 1, 1, 0, 1];

export class LifeBoard {
  private data: Cell[][] = [];
  private R: number;
  private C: number;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(v: number | boolean[][], h = 0) {
    this.R = typeof v === 'number' ? h : v.length;
    this.C = typeof v === 'number' ? v : v[0].length;
    for (let r = 0; r < this.R; r++) {
      this.data[r] = [];
      for (let c = 0; c < this.C; c++) {
        this.data[r][c] = new Cell();
      }
    }
    for (let r = 0; r < this.R; r++) {
      for (let c = 0; c < this.C; c++) {
        for (let d = 0; d < 8; d++) {
          let r2 = r + DR[d];
          let c2 = c + DC[d];
          if (r2 >= 0 && r2 < this.R && c2 >= 0 && c2 < this.C) {
            this.data[r][c].putBeside(this.data[r2][c2]);
          }
        }
      }
    }
    if (typeof v !== 'number') this.setState(v);
  }

  nextGeneration(): void {
    this.data.forEach(row => row.forEach(x => x.findAfter()));
    this.data.forEach(row => row.forEach(x => x.becomeAfter()));
  }

  setState(newState: boolean[][]): void {
    for (let r = 0; r < this.R; r++) {
      for (let c = 0; c < this.C; c++) {
        this.data[r][c].setNow(newState[r][c]);
      }
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.R; r++) {
      for (let c = 0; c < this.C; c++) {
        currentState[r][c] = this.data[r][c].getNow();
      }
    }
  }

  toggleState(r: number, c: number): void {
    this.data[r][c].setNow(!this.data[r][c].getNow());
  }
}
