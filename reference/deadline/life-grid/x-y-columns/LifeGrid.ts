import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  // pixels[x][y], same as in the canvas lab
  private pixels: LifeCell[][] = [];
  private width: number;
  private height: number;

  constructor(rows: number, cols: number) {
    this.width = rows;
    this.height = cols;
    for (let x = 0; x < this.width; x++) {
      this.pixels[x] = [];
      for (let y = 0; y < this.height; y++) this.pixels[x][y] = new LifeCell();
    }
    for (let x = 0; x < this.width; x++) {
      for (let y = 0; y < this.height; y++) this.hookUp(x, y);
    }
  }

  private hookUp(x: number, y: number) {
    const left = x == 0 ? 0 : x - 1;
    const right = x == this.width - 1 ? x : x + 1;
    const top = y == 0 ? 0 : y - 1;
    const bottom = y == this.height - 1 ? y : y + 1;
    for (let px = left; px <= right; px++) {
      for (let py = top; py <= bottom; py++) {
        if (px != x || py != y) this.pixels[x][y].addNeighbor(this.pixels[px][py]);
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.pixels[col][row];
  }

  plan(): void {
    for (const column of this.pixels) for (const p of column) p.plan();
  }

  act(): void {
    for (const column of this.pixels) for (const p of column) p.act();
  }
}
