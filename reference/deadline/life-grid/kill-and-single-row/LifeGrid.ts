import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private town: Cell[][] = [];

  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; r++) {
      this.town[r] = [];
      for (let c = 0; c < cols; c++) this.town[r][c] = new LifeCell();
    }

    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        const home = this.town[r][c];
        if (c > 0) home.addNeighbor(this.town[r][c - 1]);
        if (c + 1 < cols) home.addNeighbor(this.town[r][c + 1]);

        if (r === 0) {
          // top row
          this.addThree(home, this.town[r + 1], c);
        } else if (r === rows - 1) {
          // bottom row
          this.addThree(home, this.town[r - 1], c);
        } else {
          this.addThree(home, this.town[r - 1], c);
          this.addThree(home, this.town[r + 1], c);
        }
      }
    }
  }

  private addThree(home: Cell, line: Cell[], c: number): void {
    if (c > 0) home.addNeighbor(line[c - 1]);
    home.addNeighbor(line[c]);
    if (c + 1 < line.length) home.addNeighbor(line[c + 1]);
  }

  cellAt(row: number, col: number): Cell {
    return this.town[row][col];
  }

  plan(): void {
    for (const line of this.town) for (const home of line) home.plan();
  }

  act(): void {
    for (const line of this.town) for (const home of line) home.act();
  }
}
