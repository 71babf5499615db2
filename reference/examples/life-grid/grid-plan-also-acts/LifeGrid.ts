import { Cell } from "./Cell.ts";
import { Grid } from "./Grid.ts";
import { LifeCell } from "./LifeCell.ts";

function key(row: number, col: number): string {
  return row + "," + col;
}

export class LifeGrid implements Grid {
  private lookup = new Map<string, Cell>();

  constructor(rows: number, cols: number) {
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) {
        this.lookup.set(key(row, col), new LifeCell());
      }
    }
    for (const [name, cell] of this.lookup) {
      const [row, col] = name.split(",").map(Number);
      for (const r of [row - 1, row, row + 1]) {
        for (const c of [col - 1, col, col + 1]) {
          const found = this.lookup.get(key(r, c));
          if (found !== undefined && found !== cell) {
            cell.addNeighbor(found);
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    const cell = this.lookup.get(key(row, col));
    if (cell === undefined) {
      throw new RangeError("No cell at " + key(row, col));
    }
    return cell;
  }

  plan(): void {
    for (const cell of this.lookup.values()) {
      cell.plan();
    }
    for (const cell of this.lookup.values()) {
      cell.act();
    }
  }

  act(): void {
    // the cells are up to date
  }
}
