import { Cell } from './Cell.ts';

export class LifeBoard {
  private g: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(arg: number | boolean[][], h = 0) {
    const sized = typeof arg === 'number';
    const R = sized ? h : arg.length;
    const C = sized ? arg : arg[0].length;
    for (let r = 0; r < R; ++r) {
      this.g.push([]);
      for (let c = 0; c < C; ++c) {
        const fresh = new Cell();
        this.g[r].push(fresh);
        if (c > 0) fresh.join(this.g[r][c - 1]);
        if (r > 0) {
          fresh.join(this.g[r - 1][c]);
          if (c > 0) fresh.join(this.g[r - 1][c - 1]);
          if (c + 1 < C) fresh.join(this.g[r - 1][c + 1]);
        }
      }
    }
    if (!sized) this.setState(arg);
  }

  nextGeneration(): void {
    for (const row of this.g) for (const x of row) x.look();
    for (const row of this.g) for (const x of row) x.leap();
  }

  setState(s: boolean[][]): void {
    for (let r = 0; r < s.length; ++r) for (let c = 0; c < s[r].length; ++c) this.g[r][c].assign(s[r][c]);
  }

  getState(s: boolean[][]): void {
    for (let r = 0; r < s.length; ++r) for (let c = 0; c < s[r].length; ++c) s[r][c] = this.g[r][c].value();
  }

  toggleState(r: number, c: number): void {
    this.g[r][c].flip();
  }
}
