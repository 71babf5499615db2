import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private world: Cell[][] = [];

  constructor(private rows: number, private cols: number) {
    for (let r = 0; r < rows; r++) {
      this.world.push(Array.from({ length: cols }, () => new LifeCell()));
    }
    this.visit((r, c) => {
      this.pair(r, c, r, c + 1);
      this.pair(r, c, r + 1, c - 1);
      this.pair(r, c, r + 1, c);
      this.pair(r, c, r + 1, c + 1);
    });
  }

  private pair(r: number, c: number, r2: number, c2: number): void {
    if (r2 >= this.rows || c2 < 0 || c2 >= this.cols) return;
    this.world[r][c].addNeighbor(this.world[r2][c2]);
    this.world[r2][c2].addNeighbor(this.world[r][c]);
  }

  private visit(job: (r: number, c: number) => void): void {
    for (let r = 0; r < this.rows; r++) {
      for (let c = 0; c < this.cols; c++) job(r, c);
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.world[row][col];
  }

  plan(): void {
    this.visit((r, c) => this.world[r][c].plan());
  }

  act(): void {
    this.visit((r, c) => this.world[r][c].act());
  }
}
