import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private matrix: Cell[][];

  constructor(rows: number, cols: number) {
    this.matrix = this.build(rows, cols);
    this.link(rows, cols);
  }

  private build(rows: number, cols: number): Cell[][] {
    const m: Cell[][] = [];
    for (let i = 0; i < rows; i++) {
      m[i] = [];
      for (let j = 0; j < cols; j++) m[i][j] = new LifeCell();
    }
    return m;
  }

  private link(rows: number, cols: number): void {
    for (let i = 0; i < rows; i++) {
      for (let j = 0; j < cols; j++) {
        for (let v = -1; v < 2; v++) {
          for (let h = -1; h < 2; h++) {
            // not itself
            if (v != 0 && h != 0) {
              if (i + v >= 0 && i + v < rows && j + h >= 0 && j + h < cols) {
                this.matrix[i][j].addNeighbor(this.matrix[i + v][j + h]);
              }
            }
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.matrix[row][col];
  }

  plan(): void {
    this.matrix.forEach((r) => {
      r.forEach((c) => {
        c.plan();
      });
    });
  }

  act(): void {
    this.matrix.forEach((r) => {
      r.forEach((c) => {
        c.act();
      });
    });
  }
}
