import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private cells: LifeCell[][] = [];
  private toFlip: LifeCell[] = [];

  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; r++) {
      this.cells[r] = Array.from({ length: cols }, () => new LifeCell());
    }
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        for (const line of this.cells.slice(Math.max(0, r - 1), r + 2)) {
          for (const other of line.slice(Math.max(0, c - 1), c + 2)) {
            if (other !== this.cells[r][c]) this.cells[r][c].addNeighbor(other);
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.cells[row][col];
  }

  // calling cell.plan() here messed up my glider so I do it by hand
  plan(): void {
    this.toFlip = [];
    for (const cell of this.cells.flat()) {
      const n = cell.getNeighbors().filter((x) => x.isAlive()).length;
      if (cell.isAlive() && (n < 2 || n > 3)) this.toFlip.push(cell);
      if (!cell.isAlive() && n === 3) this.toFlip.push(cell);
    }
  }

  act(): void {
    for (const cell of this.toFlip) cell.toggle();
  }
}
