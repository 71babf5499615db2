import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private land: Cell[][] = [];

  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; r++) {
      this.land[r] = [];
      for (let c = 0; c < cols; c++) this.land[r].push(new LifeCell());
    }

    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        const me = this.land[r][c];
        const north = r > 0;
        const south = r < rows - 1;
        const west = c > 0;
        const east = c < cols - 1;

        if (west) me.addNeighbor(this.land[r][c - 1]); // W
        if (east) me.addNeighbor(this.land[r][c + 1]); // E
        if (north) {
          me.addNeighbor(this.land[r - 1][c]); // N
          if (west) me.addNeighbor(this.land[r - 1][c - 1]); // NW
          if (east) me.addNeighbor(this.land[r - 1][c + 1]); // NE
        } else if (south) {
          me.addNeighbor(this.land[r + 1][c]); // S
          if (west) me.addNeighbor(this.land[r + 1][c - 1]); // SW
          if (east) me.addNeighbor(this.land[r + 1][c + 1]); // SE
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.land[row][col];
  }

  plan(): void {
    for (const band of this.land) {
      for (const plot of band) plot.plan();
    }
  }

  act(): void {
    for (const band of this.land) {
      for (const plot of band) plot.act();
    }
  }
}
