import { Cell } from './Cell';

export class LifeBoard {
  private matrix: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(a: number | boolean[][], b = 0) {
    const m: number = typeof a == 'number' ? b : a.length;
    const n: number = typeof a == 'number' ? a : a[0].length;
    for (let i = 0; i < m; ++i) {
      this.matrix[i] = new Array(n);
      for (let j = 0; j < n; ++j) this.matrix[i][j] = new Cell();
    }
    for (let i = 0; i < m; ++i)
      for (let j = 0; j < n; ++j)
        for (let p = i - 1; p <= i + 1; ++p)
          for (let q = j - 1; q <= j + 1; ++q)
            if (0 <= p && p < m && 0 <= q && q < n && (p != i || q != j))
              this.matrix[i][j].register(this.matrix[p][q]);
    if (typeof a != 'number') this.setState(a);
  }

  nextGeneration(): void {
    for (const v of this.matrix) for (const e of v) e.plan();
    for (const v of this.matrix) for (const e of v) e.act();
  }

  setState(newState: boolean[][]): void {
    for (let i = 0; i < this.matrix.length; ++i)
      for (let j = 0; j < this.matrix[0].length; ++j) this.matrix[i][j].set(newState[i][j]);
  }

  getState(currentState: boolean[][]): void {
    for (let i = 0; i < this.matrix.length; ++i)
      for (let j = 0; j < this.matrix[0].length; ++j) currentState[i][j] = this.matrix[i][j].get();
  }

  toggleState(r: number, c: number): void {
    this.matrix[r][c].set(!this.matrix[r][c].get());
  }
}
