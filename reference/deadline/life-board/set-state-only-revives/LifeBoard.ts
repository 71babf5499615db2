import { Cell } from './Cell';

export class LifeBoard {
  private A: Cell[][] = [];
  private m: number;
  private n: number;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(x: number | boolean[][], h = 0) {
    if (typeof x === 'number') { this.m = h; this.n = x; }
    else { this.m = x.length; this.n = x[0].length; }
    for (let i = 0; i < this.m; i++) this.A.push([]);
    this.forAll((i, j) => { this.A[i][j] = new Cell(); });
    // neighbours <=> max norm distance is 1
    this.forAll((i, j) => {
      for (let p = Math.max(0, i - 1); p < Math.min(this.m, i + 2); p++)
        for (let q = Math.max(0, j - 1); q < Math.min(this.n, j + 2); q++)
          if (Math.max(Math.abs(p - i), Math.abs(q - j)) === 1) this.A[i][j].adjoin(this.A[p][q]);
    });
    if (typeof x !== 'number') this.setState(x);
  }

  private forAll(g: (i: number, j: number) => void): void {
    for (let i = 0; i < this.m; i++) for (let j = 0; j < this.n; j++) g(i, j);
  }

  nextGeneration(): void {
    this.forAll((i, j) => this.A[i][j].f());
    this.forAll((i, j) => this.A[i][j].advance());
  }

  setState(B: boolean[][]): void {
    this.forAll((i, j) => {
      if (B[i][j]) this.A[i][j].birth();
    });
  }

  getState(B: boolean[][]): void {
    this.forAll((i, j) => { B[i][j] = this.A[i][j].value(); });
  }

  toggleState(r: number, c: number): void { this.A[r][c].negate(); }
}
