import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private field: Cell[][] = [];

  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; r++) {
      this.field.push([]);
      for (let c = 0; c < cols; c++) {
        const fresh = new LifeCell();
        this.field[r].push(fresh);
        // shake hands with the ones that exist already
        const older = [this.field[r][c - 1]];
        if (r > 0) older.push(this.field[r - 1][c - 1], this.field[r - 1][c], this.field[r - 1][c + 1]);
        for (const old of older) {
          if (old) {
            old.addNeighbor(fresh);
            fresh.addNeighbor(old);
          }
        }
      }
    }
  }

  getCell(row: number, col: number): Cell {
    return this.field[row][col];
  }

  plan(): void {
    this.field.forEach((r) => r.forEach((c) => c.plan()));
  }

  act(): void {
    this.field.forEach((r) => r.forEach((c) => c.act()));
  }
}
