import { Cell } from './Cell';

export class LifeBoard {
  private g: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(a: number | boolean[][], h = 0) {
    const R = typeof a === 'number' ? h : a.length;
    const C = typeof a === 'number' ? a : a[0].length;
    for (let r = 0; r < R; r++) {
      this.g.push([...Array(C)].map(() => new Cell()));
    }
    for (let r = 0; r < R; r++) {
      for (let c = 0; c < C; c++) {
        const block = this.g
          .slice(Math.max(0, r - 1), r + 2)
          .flatMap((row) => row.slice(Math.max(0, c - 1), c + 2));
        this.g[r][c].setAdj(block.filter((x) => x !== this.g[r][c]));
      }
    }
    if (typeof a !== 'number') this.setState(a);
  }

  nextGeneration(): void {
    this.g.flat().forEach((x) => x.calc());
    this.g.flat().forEach((x) => x.tick());
  }

  setState(newState: boolean[][]): void {
    for (let r = 0; r < this.g.length; r++) {
      for (let c = 0; c < this.g[r].length; c++) {
        this.g[r][c].value = newState[r][c];
      }
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.g.length; r++) {
      for (let c = 0; c < this.g[r].length; c++) {
        currentState[r][c] = this.g[r][c].value;
      }
    }
  }

  toggleState(r: number, c: number): void {
    this.g[r][c].value = !this.g[r][c].value;
  }
}
