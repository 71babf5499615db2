import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private byRow: Cell[][] = [];
  private everyCell: Cell[] = [];

  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; r++) {
      this.byRow[r] = [];
      for (let c = 0; c < cols; c++) {
        const made = new LifeCell();
        this.byRow[r][c] = made;
        this.everyCell.push(made);
      }
    }
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        for (let rr = r - 1; rr <= r + 1; rr++) {
          if (rr < 0 || rr == rows) continue;
          for (let cc = c - 1; cc <= c + 1; cc++) {
            if (cc < 0 || cc == cols) continue;
            if (rr == r && cc == c) continue;
            this.byRow[r][c].addNeighbor(this.byRow[rr][cc]);
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.byRow[row][col];
  }

  plan(): void {
    for (const cell of this.everyCell) cell.plan();
  }

  act(): void {
    for (const cell of this.everyCell) cell.act();
  }
}
