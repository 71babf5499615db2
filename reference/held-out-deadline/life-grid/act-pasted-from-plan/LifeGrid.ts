import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  // ===== FIELDS =====
  private columns: Cell[][] = []; // [x][y]

  // ===== STAGE 2 =====
  constructor(rows: number, cols: number) {
    for (let x = 0; x < cols; x++) {
      this.columns[x] = [];
      for (let y = 0; y < rows; y++) {
        this.columns[x][y] = new LifeCell();
      }
    }
    for (let x = 0; x < cols; x++) {
      for (let y = 0; y < rows; y++) {
        for (let k = 0; k < 9; k++) {
          const nx = x + (k % 3) - 1;
          const ny = y + Math.floor(k / 3) - 1;
          if (k !== 4 && nx >= 0 && nx < cols && ny >= 0 && ny < rows) {
            this.columns[x][y].addNeighbor(this.columns[nx][ny]);
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.columns[col][row];
  }

  // ===== STAGE 5 =====
  plan(): void {
    for (const column of this.columns) {
      for (const cell of column) {
        cell.plan();
      }
    }
  }

  act(): void {
    for (const column of this.columns) {
      for (const cell of column) {
        cell.plan();
      }
    }
  }
}
