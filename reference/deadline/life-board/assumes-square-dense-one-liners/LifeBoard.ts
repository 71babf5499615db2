import { Cell } from './Cell';

export class LifeBoard {
  private g: Cell[][] = [];
  private w: number;
  private h: number;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(p: number | boolean[][], h = 0) {
    if (typeof p === 'number') { this.w = p; this.h = h; }
    else {
      this.h = p.length;
      this.w = p.length;
    }
    for (let i = 0; i < this.h; i++) { this.g.push([]); for (let j = 0; j < this.w; j++) this.g[i].push(new Cell()); }
    this.loop((i, j) => {
      for (let a = i - 1; a <= i + 1; a++) for (let b = j - 1; b <= j + 1; b++)
        if (a in this.g && b in this.g[a] && (a !== i || b !== j)) this.g[i][j].add(this.g[a][b]);
    });
    if (typeof p !== 'number') this.setState(p);
  }

  private loop(f: (i: number, j: number) => void) { for (let i = 0; i < this.h; i++) for (let j = 0; j < this.w; j++) f(i, j); }

  nextGeneration(): void { this.loop((i, j) => this.g[i][j].pre()); this.loop((i, j) => this.g[i][j].post()); }
  setState(newState: boolean[][]): void { this.loop((i, j) => this.g[i][j].set(newState[i][j])); }
  getState(currentState: boolean[][]): void { this.loop((i, j) => { currentState[i][j] = this.g[i][j].get(); }); }
  toggleState(r: number, c: number): void { this.g[r][c].set(!this.g[r][c].get()); }
}
