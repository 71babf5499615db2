import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private cells: Cell[][] = [];

  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; r++) {
      this.cells.push([]);
      for (let c = 0; c < cols; c++) {
        this.cells[r].push(new LifeCell());
      }
    }
    // hook up neighbors
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        for (let y = r - 1; y <= r + 1; y++) {
          for (let x = c - 1; x <= c + 1; x++) {
            if (y < 0 || y >= rows) continue;
            if (x < 0 || x >= rows) continue;
            if (y === r && x === c) continue;
            this.cells[r][c].addNeighbor(this.cells[y][x]);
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
      for (const cell of row) cell.plan();
    }
  }

  act(): void {
    for (const row of this.cells) {
      for (const cell of row) cell.act();
    }
  }
}
