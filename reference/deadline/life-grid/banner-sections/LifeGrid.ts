// ===========================
//  LifeGrid - Assignment 4
// ===========================
import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  // ----- fields -----
  private layout: Cell[][] = [];

  // ----- setup -----
  constructor(rows: number, cols: number) {
    this.createCells(rows, cols);
  }

  private createCells(rows: number, cols: number): void {
    for (let r = 1; r <= rows; r++) {
      const temp: Cell[] = [];
      for (let c = 1; c <= cols; c++) {
        temp.push(new LifeCell());
      }
      this.layout.push(temp);
    }
  }

  private assignNeighbors(): void {
    for (let r = 0; r < this.layout.length; r++) {
      for (let c = 0; c < this.layout[r].length; c++) {
        const me = this.layout[r][c];
        for (const band of this.layout.slice(Math.max(0, r - 1), r + 2)) {
          for (const other of band.slice(Math.max(0, c - 1), c + 2)) {
            if (other !== me) me.addNeighbor(other);
          }
        }
      }
    }
  }

  // ----- interface -----
  cellAt(row: number, col: number): Cell {
    return this.layout[row][col];
  }

  plan(): void {
    for (const band of this.layout) for (const cell of band) cell.plan();
  }

  act(): void {
    for (const band of this.layout) for (const cell of band) cell.act();
  }
}
