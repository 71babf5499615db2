import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

type Offset = [number, number];

export class LifeGrid implements Grid {
  private dish: Cell[][] = [];

  constructor(rows: number, cols: number) {
    const sides: Offset[] = [[0, 1], [1, 0], [0, -1], [-1, 0]];
    const corners: Offset[] = [[1, 1], [1, -1], [-1, 1], [-1, -1]];

    for (let r = 0; r < rows; r++) {
      this.dish.push([]);
      for (let c = 0; c < cols; c++) this.dish[r].push(new LifeCell());
    }

    for (const [dr, dc] of sides.concat(corners)) {
      for (let r = 0; r < rows; r++) {
        for (let c = 0; c < cols; c++) {
          if (r + dr in this.dish && c + dc in this.dish[0]) {
            this.dish[r][c].addNeighbor(this.dish[r + dr][c + dc]);
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.dish[row][col];
  }

  plan(): void {
    for (const row of this.dish) {
      for (const cell of row) {
        // dead cells can't think, and this is faster
        if (cell.isAlive()) cell.plan();
      }
    }
  }

  act(): void {
    for (const row of this.dish) {
      for (const cell of row) {
        cell.act();
      }
    }
  }
}
