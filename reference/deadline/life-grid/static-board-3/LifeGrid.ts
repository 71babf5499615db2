import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private static store: Cell[][];

  constructor(rows: number, cols: number) {
    LifeGrid.store = [];
    for (let r: number = 0; r < rows; r++) {
      LifeGrid.store.push([]);
      for (let c: number = 0; c < cols; c++) {
        LifeGrid.store[r].push(new LifeCell());
      }
    }
    // Join each pair once: right, and the three below.
    for (let r: number = 0; r < rows; r++) {
      for (let c: number = 0; c < cols; c++) {
        for (const [y, x] of [[r, c + 1], [r + 1, c - 1], [r + 1, c], [r + 1, c + 1]]) {
          if (y < rows && x >= 0 && x < cols) {
            this.cellAt(r, c).addNeighbor(this.cellAt(y, x));
            this.cellAt(y, x).addNeighbor(this.cellAt(r, c));
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return LifeGrid.store[row][col];
  }

  plan(): void {
    for (const cell of LifeGrid.store.flat()) {
      cell.plan();
    }
  }

  act(): void {
    for (const cell of LifeGrid.store.flat()) {
      cell.act();
    }
  }
}
