import { Cell } from './Cell';

export class LifeBoard {
  private g: Cell[][] = [];
  private settled = false; // skip work once nothing moves

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(x: number | boolean[][], h = 0) {
    if (typeof x === 'number') {
      this.alloc(h, x);
    } else {
      this.alloc(x.length, x[0].length);
      this.setState(x);
    }
  }

  private alloc(R: number, C: number): void {
    for (let r = 0; r < R; ++r) {
      this.g.push([]);
      for (let c = 0; c < C; ++c) this.g[r].push(new Cell());
    }
    for (let r = 0; r < R; ++r)
      for (let c = 0; c < C; ++c)
        for (let k = 0; k < 9; ++k) {
          const nr = r + Math.floor(k / 3) - 1, nc = c + (k % 3) - 1;
          if (k !== 4 && nr >= 0 && nc >= 0 && nr < R && nc < C) this.g[r][c].link(this.g[nr][nc]);
        }
  }

  nextGeneration(): void {
    if (this.settled) return;
    for (const row of this.g) for (const cell of row) cell.prepare();
    let moved = false;
    for (const row of this.g) for (const cell of row) if (cell.commit()) moved = true;
    this.settled = !moved;
  }

  setState(newState: boolean[][]): void {
    this.settled = false;
    for (let r = 0; r < this.g.length; ++r)
      for (let c = 0; c < this.g[r].length; ++c) this.g[r][c].put(newState[r][c]);
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.g.length; ++r)
      for (let c = 0; c < this.g[r].length; ++c) currentState[r][c] = this.g[r][c].isOn();
  }

  toggleState(r: number, c: number): void {
    this.g[r][c].put(!this.g[r][c].isOn());
  }
}
