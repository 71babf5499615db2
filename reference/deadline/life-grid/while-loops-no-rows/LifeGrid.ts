import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private data: Cell[][] = [];
  private h: number;
  private w: number;

  constructor(rows: number, cols: number) {
    this.h = rows;
    this.w = cols;
    let r = 0;
    while (r < rows) {
      let c = 0;
      while (c < cols) {
        this.data[r][c] = new LifeCell();
        c += 1;
      }
      r += 1;
    }
    let n = 0;
    while (n < rows * cols) {
      this.hookUp(Math.floor(n / cols), n % cols);
      n += 1;
    }
  }

  private hookUp(r: number, c: number): void {
    for (const y of [r - 1, r, r + 1]) {
      for (const x of [c - 1, c, c + 1]) {
        if (y === -1 || x === -1 || y === this.h || x === this.w) continue;
        if (y === r && x === c) continue;
        this.data[r][c].addNeighbor(this.data[y][x]);
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.data[row][col];
  }

  plan(): void {
    let r = 0;
    while (r < this.h) {
      let c = 0;
      while (c < this.w) {
        this.data[r][c].plan();
        c += 1;
      }
      r += 1;
    }
  }

  act(): void {
    let r = 0;
    let c = 0;
    while (r < this.h) {
      while (c < this.w) {
        this.data[r][c].act();
        c += 1;
      }
      r += 1;
    }
  }
}
