import type { Cell } from "./Cell";
import type { Grid } from "./Grid";
import { LifeCell } from "./LifeCell";

export class LifeGrid implements Grid {
  private field: Cell[][] = [];
  private numRows: number;
  private numCols: number;

  public constructor(rows: number, cols: number) {
    this.numRows = rows;
    this.numCols = cols;
    for (let i = 0; i < this.numRows; i++) {
      this.field[i] = [];
      for (let j = 0; j < this.numCols; j++) {
        this.field[i][j] = new LifeCell();
      }
    }
    for (let i = 0; i < this.numRows; i++) {
      for (let j = 0; j < this.numCols; j++) {
        for (let m = -1; m <= 1; m++) {
          for (let n = -1; n <= 1; n++) {
            if ((m !== 0 || n !== 0) && this.inBounds(i + m, j + n)) {
              this.field[i][j].addNeighbor(this.field[i + m][j + n]);
            }
          }
        }
      }
    }
  }

  private inBounds(i: number, j: number): boolean {
    if (i < 0 || i >= this.numRows) {
      return false;
    }
    if (j < 0 || j >= this.numRows) {
      return false;
    }
    return true;
  }

  public cellAt(row: number, col: number): Cell {
    return this.field[row][col];
  }

  public plan(): void {
    for (const r of this.field) {
      r.forEach((c) => c.plan());
    }
  }

  public act(): void {
    for (const r of this.field) {
      r.forEach((c) => c.act());
    }
  }
}
