import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

function introduce(first: Cell, second: Cell): void {
  first.addNeighbor(second);
}

export class LifeGrid implements Grid {

  private layout: Cell[][];

  constructor(rows: number, cols: number) {

    this.layout = [];

    for (let r = 0; r < rows; r++) {
      this.layout.push([]);
      for (let c = 0; c < cols; c++) {
        const fresh = new LifeCell();
        this.layout[r].push(fresh);

        // meet the ones that already exist
        if (c > 0) { introduce(fresh, this.layout[r][c - 1]); }
        if (r > 0) {
          introduce(fresh, this.layout[r - 1][c]);
          if (c > 0) { introduce(fresh, this.layout[r - 1][c - 1]); }
          if (c + 1 < cols) { introduce(fresh, this.layout[r - 1][c + 1]); }
        }
      }
    }

  }

  cellAt(row: number, col: number): Cell {
    return this.layout[row][col];
  }

  plan(): void {
    for (const row of this.layout) {
      for (const cell of row) { cell.plan(); }
    }
  }

  act(): void {
    for (const row of this.layout) {
      for (const cell of row) { cell.act(); }
    }
  }

}
