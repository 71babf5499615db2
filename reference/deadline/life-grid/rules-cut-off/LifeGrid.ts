import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private data: Cell[][] = [];

  constructor(private readonly rows: number, private readonly cols: number) {
    for (const [r, c] of this.positions()) {
      if (c == 0) this.data[r] = [];
      this.data[r][c] = new LifeCell();
    }
    for (const [r, c] of this.positions()) {
      const spots = [[r-1, c-1], [r-1, c], [r-1, c+1], [r, c-1], [r, c+1], [r+1, c-1], [r+1, c], [r+1, c+1]];
      spots
        .filter(s => s[0] >= 0 && s[0] < rows)
        .filter(s => s[1] >= 0 && s[1] < cols)
        .forEach(s => this.data[r][c].addNeighbor(this.data[s[0]][s[1]]));
    }
  }

  // generator, found this in the docs
  private *positions() {
    for (let r = 0; r < this.rows; r++) {
      for (let c = 0; c < this.cols; c++) {
        yield [r, c];
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.data[row][col];
  }

  plan(): void {
    for (const [r, c] of this.positions()) this.data[r][c].plan();
  }

  act(): void {
    for (const [r, c] of this.positions()) this.data[r][c].act();
  }
}
