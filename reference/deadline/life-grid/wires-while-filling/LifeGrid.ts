import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private cells: LifeCell[][] = [];

  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; r++) {
      this.cells.push([]);
      for (let c = 0; c < cols; c++) {
        let cell = new LifeCell();
        this.cells[r].push(cell);
        for (let i = r - 1; i <= r + 1; i++) {
          for (let j = c - 1; j <= c + 1; j++) {
            // the ?. stopped the undefined error
            let other = this.cells[i]?.[j];
            if (other !== undefined && other !== cell) {
              cell.addNeighbor(other);
            }
          }
        }
      }
    }
  }

  cellAt(row: number, col: number) {
    return this.cells[row][col];
  }

  plan() {
    for (let row of this.cells) for (let cell of row) cell.plan();
  }

  act() {
    for (let row of this.cells) for (let cell of row) cell.act();
  }
}
