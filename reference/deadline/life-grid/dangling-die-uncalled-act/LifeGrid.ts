import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private byPosition: Cell[][] = [];
  private everyCell: Cell[] = [];

  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; r++) {
      this.byPosition[r] = [];
      for (let c = 0; c < cols; c++) {
        const fresh = new LifeCell();
        this.byPosition[r][c] = fresh;
        this.everyCell.push(fresh);
        // introduce it to the ones that already exist, both ways
        if (c > 0) this.introduce(fresh, this.byPosition[r][c - 1]);
        if (r > 0) {
          this.introduce(fresh, this.byPosition[r - 1][c]);
          if (c > 0) this.introduce(fresh, this.byPosition[r - 1][c - 1]);
          if (c < cols - 1) this.introduce(fresh, this.byPosition[r - 1][c + 1]);
        }
      }
    }
  }

  private introduce(a: Cell, b: Cell): void {
    a.addNeighbor(b);
    b.addNeighbor(a);
  }

  cellAt(row: number, col: number): Cell {
    return this.byPosition[row][col];
  }

  plan(): void {
    for (const cell of this.everyCell) {
      cell.plan();
    }
  }

  act(): void {
    for (const cell of this.everyCell) {
      cell.act;
    }
  }
}
