import type { Cell } from "./Cell";
import type { Grid } from "./Grid";
import { LifeCell } from "./LifeCell";

// Being neighbours goes both ways.
function introduce(a: Cell, b: Cell): void {
  a.addNeighbor(b);
  b.addNeighbor(a);
}

export class LifeGrid implements Grid {
  private town: Cell[][] = [];

  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; r++) {
      const street: Cell[] = [];
      this.town.push(street);
      for (let c = 0; c < cols; c++) {
        const newcomer = new LifeCell();
        street.push(newcomer);

        // meet the cells that were made earlier
        if (c > 0) {
          introduce(newcomer, street[c - 1]);
        }
        if (r > 0) {
          const above = this.town[r - 1];
          introduce(newcomer, above[c]);
          if (c > 0) {
            introduce(newcomer, above[c - 1]);
          }
          if (c + 1 < rows) {
            introduce(newcomer, above[c + 1]);
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.town[row][col];
  }

  plan(): void {
    this.town.forEach((street) => street.forEach((c) => c.plan()));
  }

  act(): void {
    this.town.forEach((street) => street.forEach((c) => c.act()));
  }
}
