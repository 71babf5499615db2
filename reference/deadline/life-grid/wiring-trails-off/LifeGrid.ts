import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private allCells: Cell[][] = [];

  constructor(rows: number, cols: number) {
    for (let a = 0; a < rows; a++) {
      let newRow: Cell[] = [];
      for (let b = 0; b < cols; b++) {
        let newCell = new LifeCell();
        newRow.push(newCell);
      }
      this.allCells.push(newRow);
    }
    for (let a = 0; a < rows; a++) {
      for (let b = 0; b < cols; b++) {
        this.findNeighbors(a, b);
      }
    }
  }

  private findNeighbors(a: number, b: number): void {
    let middle = this.allCells[a][b];
    // top left first
    if (a > 0 && b > 0) middle.addNeighbor(this.allCells[a - 1][
  }

  cellAt(row: number, col: number): Cell {
    return this.allCells[row][col];
  }

  plan(): void {
    for (let eachRow of this.allCells) {
      for (let eachCell of eachRow) {
        eachCell.plan();
      }
    }
  }

  act(): void {
    for (let eachRow of this.allCells) {
      for (let eachCell of eachRow) {
        eachCell.act();
      }
    }
  }
}
