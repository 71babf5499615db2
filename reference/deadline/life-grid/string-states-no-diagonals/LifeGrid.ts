import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private field: Cell[][] = [];

  constructor(rows: number, cols: number) {
    for (let row = 0; row < rows; row++) {
      this.field[row] = [];
      for (let col = 0; col < cols; col++) {
        this.field[row][col] = new LifeCell();
      }
    }

    const compass = [
      { name: "north", down: -1, right: 0 },
      { name: "south", down: 1, right: 0 },
      { name: "east", down: 0, right: 1 },
      { name: "west", down: 0, right: -1 },
    ];
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) {
        for (const way of compass) {
          const r = row + way.down;
          const c = col + way.right;
          if (0 <= r && r < rows && 0 <= c && c < cols) {
            this.cellAt(row, col).addNeighbor(this.cellAt(r, c));
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.field[row][col];
  }

  plan(): void {
    for (const cells of this.field) {
      cells.forEach((c) => c.plan());
    }
  }

  act(): void {
    for (const cells of this.field) {
      cells.forEach((c) => c.act());
    }
  }
}
