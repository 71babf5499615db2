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
  }

  cellAt(row: number, col: number): Cell {
    const cell = this.lookup.get(key(row, col));
    if (cell === undefined) {
      throw new RangeError("No cell at " + key(row, col));
    }
    return cell;
  }

  plan(): void {
    throw new Error('Not implemented');
  }

  act(): void {
    throw new Error('Not implemented');
  }
}
