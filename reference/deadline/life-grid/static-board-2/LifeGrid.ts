import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private static field: Cell[][];

  constructor(rows: number, cols: number) {
    const made: Cell[][] = [];
    for (let r = 0; r < rows; r++) {
      made.push([]);
      for (let c = 0; c < cols; c++) {
        const fresh = new LifeCell();
        made[r].push(fresh);

        // join to the ones that exist already, both ways
        const older: Cell[] = [];
        if (c > 0) older.push(made[r][c - 1]);
        if (r > 0) older.push(made[r - 1][c]);
        if (r > 0 && c > 0) older.push(made[r - 1][c - 1]);
        if (r > 0 && c + 1 < cols) older.push(made[r - 1][c + 1]);
        for (const old of older) {
          old.addNeighbor(fresh);
          fresh.addNeighbor(old);
        }
      }
    }
    LifeGrid.field = made;
  }

  cellAt(row: number, col: number): Cell {
    return LifeGrid.field[row][col];
  }

  plan(): void {
    for (const cell of LifeGrid.field.flat()) cell.plan();
  }

  act(): void {
    for (const cell of LifeGrid.field.flat()) cell.act();
  }
}
