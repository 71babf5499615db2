import type { Cell } from "./Cell";
import type { Grid } from "./Grid";
import { LifeCell } from "./LifeCell";

export class LifeGrid implements Grid {
  private squares: Cell[][];

  constructor(private rows: number, private cols: number) {
    this.squares = Array.from({ length: rows }, () =>
      Array.from({ length: cols }, () => new LifeCell())
    );

    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        const top = Math.max(0, r - 1);
        const bottom = Math.min(rows - 1, r + 1);
        const left = Math.max(0, c - 1);
        const right = Math.min(cols - 1, c + 1);
        for (let y = top; y <= bottom; y++) {
          for (let x = left; x <= right; x++) {
            if (y !== r || x !== c) {
              this.cellAt(r, c).addNeighbor(this.cellAt(y, x));
            }
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.squares[row][col];
  }

  plan(): void {
    for (let r = 0; r < this.rows; r++) {
      for (let c = 0; c < this.cols; c++) this.cellAt(r, c).plan();
    }
  }

  act(): void {
    for (let r = 0; r < this.rows; r++) {
      for (let c = 0; c < this.cols; c++) this.cellAt(r, c).act();
    }
  }
}
