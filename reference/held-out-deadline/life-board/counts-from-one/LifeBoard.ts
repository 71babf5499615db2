import { Cell } from './Cell';

export class LifeBoard {
  private A: Cell[][] = [];
  private m: number; // rows
  private n: number; // cols

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(input: number | boolean[][], h = 0) {
    this.m = typeof input === 'number' ? h : input.length;
    this.n = typeof input === 'number' ? input : input[0].length;

    for (let i = 0; i < this.m; i++) {
      this.A[i] = [];
      for (let j = 0; j < this.n; j++) { this.A[i][j] = new Cell(); }
    }

    const di = [-1, -1, -1,  0, 0,  1, 1, 1];
    const dj = [-1,  0,  1, -1, 1, -1, 0, 1];
    for (let i = 0; i < this.m; i++) {
      for (let j = 0; j < this.n; j++) {
        const L: Cell[] = [];
        for (let k = 0; k < 8; k++) {
          const p = i + di[k];
          const q = j + dj[k];
          if (0 <= p && p < this.m && 0 <= q && q < this.n) { L.push(this.A[p][q]); }
        }
        this.A[i][j].setN(L);
      }
    }

    if (typeof input !== 'number') { this.setState(input); }
  }

  nextGeneration(): void {
    for (const v of this.A) { for (const e of v) { e.compute(); } }
    for (const v of this.A) { for (const e of v) { e.iterate(); } }
  }

  setState(newState: boolean[][]): void {
    for (let i = 0; i < this.m; i++) {
      for (let j = 0; j < this.n; j++) { this.A[i][j].setVal(newState[i][j]); }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let i = 0; i < this.m; i++) {
      for (let j = 0; j < this.n; j++) { currentState[i][j] = this.A[i][j].val(); }
    }
  }

  toggleState(r: number, c: number): void {
    // row 1 is index 0
    const e = this.A[r - 1][c - 1];
    e.setVal(!e.val());
  }
}
