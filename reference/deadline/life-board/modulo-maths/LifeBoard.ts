import { Cell } from './Cell';

export class LifeBoard {
  private g: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(a: number | boolean[][], h = 0) {
    const [m, n] = typeof a === 'number' ? [h, a] : [a.length, a[0].length];
    for (let i = 0; i < m; i++) this.g.push([...Array(n)].map(() => new Cell()));
    this.each((cell, i, j) => {
      for (let k = 0; k < 9; k++) {
        if (k === 4) continue;
        const di = Math.floor(k / 3) - 1, dj = (k % 3) - 1;
        const p = (i + di + m) % m;
        const q = (j + dj + n) % n;
        if (this.g[p] && this.g[p][q]) cell.addNbr(this.g[p][q]);
      }
    });
    if (typeof a !== 'number') this.setState(a);
  }

  private each(f: (cell: Cell, i: number, j: number) => void) {
    for (let i = 0; i < this.g.length; i++)
      for (let j = 0; j < this.g[i].length; j++) f(this.g[i][j], i, j);
  }

  nextGeneration(): void {
    this.each(x => x.calc());
    this.each(x => x.tick());
  }

  setState(newState: boolean[][]): void {
    this.each((x, i, j) => { x.alive = newState[i][j]; });
  }

  getState(currentState: boolean[][]): void {
    this.each((x, i, j) => { currentState[i][j] = x.alive; });
  }

  toggleState(r: number, c: number): void {
    this.g[r][c].alive = !this.g[r][
  }
}
