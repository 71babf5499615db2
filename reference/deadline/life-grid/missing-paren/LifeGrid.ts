import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  // ---------- fields ----------
  private places: { row: number; col: number; cell: Cell }[] = [];
  private perRow: number;

  // ---------- setup ----------
  constructor(rows: number, cols: number) {
    this.perRow = cols;
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) {
        this.places.push({ row: row, col: col, cell: new LifeCell() });
      }
    }
    for (const { row, col, cell } of this.places) {
      if (row > 0) cell.addNeighbor(this.cellAt(row - 1, col)); // up
      if (row + 1 < rows) cell.addNeighbor(this.cellAt(row + 1, col)); // down
      if (col > 0) cell.addNeighbor(this.cellAt(row, col - 1)); // left
      if (col + 1 < cols) cell.addNeighbor(this.cellAt(row, col + 1)); // right
    }
  }
  cellAt(row: number, col: number): Cell {
    return this.places[row * this.perRow + col].cell;
  }

  // ---------- the game ----------
  plan(): void {
    for (const place of this.places) place.cell.plan();
  }
  act(): void {
    for (const place of this.places) place.cell.act();
  }
}
