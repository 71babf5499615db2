import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private boxes: Cell[][] = [];

  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; r++) {
      this.boxes.push([]);
      for (let c = 0; c < cols; c++) {
        this.boxes[r].push(new LifeCell());
        // join to the ones that already exist
        for (const [y, x] of [[r, c - 1], [r - 1, c - 1], [r - 1, c], [r - 1, c + 1]]) {
          if (y >= 0 && x >= 0 && x < cols) {
            this.boxes[r][c].addNeighbor(this.boxes[y][x]);
            this.boxes[y][x].addNeighbor(this.boxes[r][c]);
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.boxes[row][col];
  }

  plan(): void {
    throw new Error('Not implemented');
  }

  act(): void {
    throw new Error('Not implemented');
  }
}
