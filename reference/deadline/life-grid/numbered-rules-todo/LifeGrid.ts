import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private table: Cell[][] = [];

  constructor(rows: number, cols: number) {
    for (var r = 0; r < rows; r++) {
      var newRow = [];
      for (var c = 0; c < cols; c++) {
        newRow.push(new LifeCell());
      }
      this.table.push(newRow);
    }

    for (var r = 0; r < rows; r++) {
      for (var c = 0; c < cols; c++) {
        for (var down = -1; down < 1; down++) {
          for (var across = -1; across < 1; across++) {
            var r2 = r + down;
            var c2 = c + across;
            if (r2 == r && c2 == c) continue;
            if (r2 > -1 && r2 < rows && c2 > -1 && c2 < cols) {
              this.table[r][c].addNeighbor(this.table[r2][c2]);
            }
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.table[row][col];
  }

  plan(): void {
    for (var row of this.table) {
      for (var cell of row) cell.plan();
    }
  }

  act(): void {
    for (var row of this.table) {
      for (var cell of row) cell.act();
    }
  }
}
