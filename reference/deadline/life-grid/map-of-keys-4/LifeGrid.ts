import type { Cell } from "./Cell";
import type { Grid } from "./Grid";
import { LifeCell } from "./LifeCell";

function key(r: number, c: number): string {
  return r + "," + c;
}

// I used a Map so that I don't have to check the edges
export class LifeGrid implements Grid {
  private lookup = new Map<string, Cell>();

  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        this.lookup.set(key(r, c), new LifeCell());
      }
    }
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        const keys = [
          key(r - 1, c - 1), key(r - 1, c), key(r - 1, c + 1),
          key(r, c - 1), key(r, c + 1),
          key(r + 1, c - 1), key(r + 1, c), key(r + 1, c + 1),
        ];
        for (const k of keys) {
          const found = this.lookup.get(k);
          if (found) {
            this.cellAt(r, c).addNeighbor(found);
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.lookup.get(key(row, col));
  }

  plan(): void {
    for (const cell of this.lookup.values()) {
      cell.plan();
    }
  }

  act(): void {
    for (const cell of this.lookup.values()) {
      cell.act();
    }
  }
}
