import { Cell } from './Cell';
import { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private cells: Cell[][] = [];
  private busy: Cell[] = [];

  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; r++) {
      this.cells[r] = [];
      for (let c = 0; c < cols; c++) this.cells[r][c] = new LifeCell();
    }
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        for (let i = r - 1; i <= r + 1; i++) {
          for (let j = c - 1; j <= c + 1; j++) {
            if (i === r && j === c) continue;
            if (i >= 0 && i < rows && j >= 0 && j < cols) {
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
    this.busy = this.cells.flatMap((row, r) => row.filter((cell, c) => cell.isAlive() || this.heat(r, c) === 3));
    for (const cell of this.busy) cell.plan();
  }

  act(): void {
    for (const cell of this.busy) cell.act();
  }

  private heat(r: number, c: number): number {
    return this.cells
      .slice(Math.max(0, r - 1), r + 2)
      .flatMap((row) => row.slice(Math.max(0, c - 1), c + 2))
      .filter((cell) => cell.isAlive()).length;
  }
}
