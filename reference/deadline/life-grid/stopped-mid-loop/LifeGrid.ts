import type { Cell } from "./Cell";
import type { Grid } from "./Grid";
import { LifeCell } from "./LifeCell";

export class LifeGrid implements Grid {
  // columns[x][y]
  private columns: Cell[][] = [];

  constructor(rows: number, cols: number) {
    for (let x = 0; x < cols; x++) {
      const column: Cell[] = [];
      for (let y = 0; y < rows; y++) {
        column.push(new LifeCell());
      }
      this.columns.push(column);
    }

    for (let x = 0; x < cols; x++) {
      for (let y = 0; y < rows; y++) {
        const top = Math.max(y - 1, 0);
        const bottom = Math.min(y + 1, rows - 1);
        const left = Math.max(x - 1, 0);
        const right = Math.min(x + 1, rows - 1);
        for (let nx = left; nx <= right; nx++) {
          for (let ny = top; ny <= bottom; ny++) {
            if (nx === x && ny === y) continue;
            this.columns[x][y].addNeighbor(this.columns[nx][ny]);
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.columns[col][row];
  }

  plan(): void {
    for (const column of this.
  }

  act(): void {
    for (const column of this.columns) {
      for (const cell of column) {
        cell.act();
      }
    }
  }
}
