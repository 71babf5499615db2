import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private colony: Cell[][] = [];

  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; r++) {
      this.colony.push([]);
      for (let c = 0; c < cols; c++) {
        this.colony[r].push(new LifeCell());
        // link back to the ones already made
        this.link(r, c, r, c - 1);
        this.link(r, c, r - 1, c - 1);
        this.link(r, c, r - 1, c);
        this.link(r, c, r - 1, c + 1);
      }
    }
  }

  private link(r1: number, c1: number, r2: number, c2: number): void {
    if (r2 < 0 || c2 < 0 || c2 >= this.colony[r2].length) return;
    this.colony[r1][c1].addNeighbor(this.colony[r2][c2]);
    this.colony[r2][c2].addNeighbor(this.colony[r1][c1]);
  }

  cellAt(row: number, col: number): Cell {
    return this.colony[row][col];
  }

  plan(): void {
    for (let r = 0; r < this.colony.length; r++) {
      for (let c = 0; c < this.colony[r].length; c++) {
        this.colony[r][c].plan();
      }
    }
  }

  act(): void {
    for (let r = 0; r < this.colony.length; r++) {
      for (let c = 0; c < this.col
