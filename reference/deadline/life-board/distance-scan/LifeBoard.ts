import { Cell } from './Cell';

interface Point {
  i: number;
  j: number;
}

function distance(p: Point, q: Point): number {
  return Math.sqrt((p.i - q.i) ** 2 + (p.j - q.j) ** 2);
}

export class LifeBoard {
  readonly M: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(A: number | boolean[][], h = 0) {
    // m x n matrix
    const m = typeof A === 'number' ? h : A.length;
    const n = typeof A === 'number' ? A : A.length;

    const points: Point[] = [];
    for (let i = 0; i < m; i++) {
      this.M.push([]);
      for (let j = 0; j < n; j++) {
        this.M[i].push(new Cell());
        points.push({ i, j });
        if (typeof A !== 'number' && A[i][j]) this.toggleState(i, j);
      }
    }

    // O(n^2) but it only happens once
    for (const p of points) {
      for (const q of points) {
        if (distance(p, q) === 1) this.M[p.i][p.j].include(this.M[q.i][q.j]);
      }
    }
  }

  nextGeneration(): void {
    for (const c of this.M.flat()) c.f();
    for (const c of this.M.flat()) c.shift();
  }

  setState(newState: boolean[][]): void {
    this.M.forEach((v, i) => v.forEach((c, j) => c.assign(newState[i][j])));
  }

  getState(currentState: boolean[][]): void {
    this.M.forEach((v, i) => v.forEach((c, j) => (currentState[i][j] = c.value())));
  }

  toggleState(r: number, c: number): void {
    this.M[r][c].assign(this.M[r][c].value() === false);
  }
}
