import { Cell } from './Cell';
import { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private cells: Cell[][] = [];

  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; r++) {
      this.cells[r] = [];
      for (let c = 0; c < cols; c++) {
        this.cells[r][c] = new LifeCell();
      }
    }
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        for (let i = r - 1; i <= r + 1; i++) {
          for (let j = c - 1; j <= c + 1; j++) {
            if (i >= 0 && i < rows && j >= 0 && j < cols && !(i === r && j === c)) {
              this.cells[r][c].addNeighbor(this.cells[i][j]);
            }
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.cells[row][col];
  }

  plan(): void {
    for (const row of this.cells) {
      for (const cell of row) {
        cell.plan();
      }
    }
  }

  act(): void {
    for (const row of this.cells) {
      for (const cell of row) {
        cell.act();
      }
    }
  }
}
