import { Cell } from './Cell';

// Chebyshev distance
function d(i: number, j: number, k: number, l: number): number {
  return Math.max(Math.abs(i - k), Math.abs(j - l));
}

export class LifeBoard {
  private A: Cell[][] = []; // m x n matrix
  private m: number;
  private n: number;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(X: number | boolean[][], h = 0) {
    if (typeof X === 'number') {
      this.m = h;
      this.n = X;
    } else {
      this.m = X.length;
      this.n = X.length;
    }

    for (let i = 0; i < this.m; i++) {
      this.A[i] = [];
      for (let j = 0; j < this.n; j++) this.A[i][j] = new Cell();
    }

    // O(m^2 n^2) but it only happens once
    for (let i = 0; i < this.m; i++)
      for (let j = 0; j < this.n; j++)
        for (let k = 0; k < this.m; k++)
          for (let l = 0; l < this.n; l++)
            if (d(i, j, k, l) <= 1) this.A[i][j].include(this.A[k][l]);

    if (typeof X !== 'number') this.setState(X);
  }

  nextGeneration(): void {
    for (const v of this.A) for (const a of v) a.f();
    for (const v of this.A) for (const a of v) a.shift();
  }

  setState(B: boolean[][]): void {
    for (let i = 0; i < this.m; i++)
      for (let j = 0; j < this.n; j++) this.A[i][j].define(B[i][j]);
  }

  getState(B: boolean[][]): void {
    for (let i = 0; i < this.m; i++)
      for (let j = 0; j < this.n; j++) B[i][j] = this.A[i][j].value();
  }

  toggleState(i: number, j: number): void {
    this.A[i][j].define(!this.A[i][j].value());
  }
}
