import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private field: Cell[][] = [];
  private h: number;
  private w: number;

  constructor(rows: number, cols: number) {
    this.h = rows;
    this.w = cols;
    for (let y = 0; y < rows; y++) {
      this.field[y] = [];
      for (let x = 0; x < cols; x++)
        this.field[y][x] = new LifeCell();
    }
    for (let y = 0; y < rows; y++)
      for (let x = 0; x < cols; x++)
        for (let v = -1; v <= 1; v++)
          for (let u = -1; u <= 1; u++)
            if ((u != 0 || v != 0) && this.inside(y + v, x + u))
              this.field[y][x].addNeighbor(this.field[y + v][x + u]);
  }

  private inside(y: number, x: number) {
    return y >= 0 && x >= 0 && y < this.h && x < this.w;
  }

  cellAt(row: number, col: number): Cell {
    return this.field[row][col];
  }

  plan(): void {
    for (let y = 0; y < this.h; y++)
      for (let x = 0; x < this.w; x++)
        this.field[y][x].plan();
  }

  act(): void {
    for (let y = 0; y < this.h; y++)
      for (let x = 0; x < this.
  }
}
