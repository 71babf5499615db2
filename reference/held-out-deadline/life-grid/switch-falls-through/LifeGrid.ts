import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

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
        const left = x === 0 ? x : x - 1;
        const right = x === cols - 1 ? x : x + 1;
        const top = y === 0 ? y : y - 1;
        const bottom = y === rows - 1 ? y : y + 1;
        for (let i = left; i <= right; i++) {
          for (let j = top; j <= bottom; j++) {
            if (i !== x || j !== y) {
              this.columns[x][y].addNeighbor(this.columns[i][j]);
            }
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.columns[col][row];
  }

  plan(): void {
    for (const column of this.columns) {
      column.forEach((cell) => { cell.plan(); });
    }
  }

  act(): void {
    for (const column of this.columns) {
      column.forEach((cell) => { cell.act(); });
    }
  }
}
