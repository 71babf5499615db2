import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private b: Cell[][] = [];

  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; r++) {
      this.b.push([]);
      for (let c = 0; c < cols; c++) this.b[r].push(new LifeCell());
    }
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        let me = this.b[r][c];
        let north = r > 0, south = r < rows - 1, west = c > 0, east = c < cols - 1;
        if (north) me.addNeighbor(this.b[r - 1][c]);
        if (south) me.addNeighbor(this.b[r + 1][c]);
        if (west) me.addNeighbor(this.b[r][c - 1]);
        else if (east) me.addNeighbor(this.b[r][c + 1]);
        // diagonals
        if (north && west) me.addNeighbor(this.b[r - 1][c - 1]);
        if (north && east) me.addNeighbor(this.b[r - 1][c + 1]);
        if (south && west) me.addNeighbor(this.b[r + 1][c - 1]);
        if (south && east) me.addNeighbor(this.b[r + 1][c + 1]);
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.b[row][col];
  }

  plan(): void {
    for (let line of this.b) for (let x of line) x.plan();
  }

  act(): void {
    for (let line of this.b) for (let x of line) x.act();
  }
}
