import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  // columns[x][y]
  private columns: Cell[][] = [];

  constructor(rows: number, cols: number) {
    for (let x = 0; x < cols; x++) {
      this.columns.push([]);
      for (let y = 0; y < rows; y++) this.columns[x].push(new LifeCell());
    }
    for (let x = 0; x < cols; x++) {
      for (let y = 0; y < rows; y++) {
        for (let x2 = x - 1; x2 <= x + 1; x2++) {
          for (let y2 = y - 1; y2 <= y + 1; y2++) {
            const outside = x2 < 0 || y2 < 0 || x2 > cols - 1 || y2 > rows - 1;
            const same = x2 == x && y2 == y;
            if (!outside && !same) this.columns[x][y].addNeighbor(this.columns[x2][y2]);
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.columns[col][row];
  }

  plan(): void {
    for (const column of this.columns) for (const cell of column) cell.plan();
  }

  act(): void {
    for (const column of this.columns) for (const cell of column) cell.act();
  }
}
