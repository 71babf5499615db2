import { Cell } from './Cell';

export class LifeBoard {
  private b: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(x: number | boolean[][], h = 0) {
    const H = typeof x == 'number' ? h : x.length;
    const W = typeof x == 'number' ? x : x[0].length;
    for (let i = 0; i < H; i++) {
      this.b.push(Array.from({ length: W }, () => new Cell()));
    }
    for (let i = 0; i < H; i++) {
      for (let j = 0; j < W; j++) {
        const me = this.b[i][j];
        if (j + 1 < W) me.join(this.b[i][j + 1]);
        if (i + 1 < H) me.join(this.b[i + 1][j]);
        if (i + 1 < H && j + 1 < W) me.join(this.b[i + 1][j + 1]);
      }
    }
    if (typeof x != 'number') this.setState(x);
  }

  nextGeneration(): void {
    for (const row of this.b) row.forEach((c) => c.phase1());
    for (const row of this.b) row.forEach((c) => c.phase2());
  }

  setState(newState: boolean[][]): void {
    newState.forEach((row, i) => row.forEach((v, j) => this.b[i][j].set(v)));
  }

  getState(currentState: boolean[][]): void {
    for (let i = 0; i < this.b.length; i++) {
      const vals = this.b[i].map((c) => c.get());
      currentState.push(vals);
    }
  }

  toggleState(r: number, c: number): void {
    this.b[r][c].set(true);
  }

  toString(): string {
    return this.b.map((row) => row.join('')).join('\n');
  }
}
