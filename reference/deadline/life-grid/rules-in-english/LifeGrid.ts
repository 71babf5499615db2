import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private boxes: Cell[][] = [];
  private everyBox: Cell[] = [];

  constructor(rows: number, cols: number) {
    for (let a = 0; a < rows; a++) {
      this.boxes[a] = [];
      for (let b = 0; b < cols; b++) {
        const box = new LifeCell();
        this.boxes[a][b] = box;
        this.everyBox.push(box);
      }
    }
    for (let a = 0; a < rows; a++) {
      for (let b = 0; b < cols; b++) {
        const top = a == 0 ? a : a - 1;
        const bottom = a == rows - 1 ? a : a + 1;
        const left = b == 0 ? b : b - 1;
        const right = b == cols - 1 ? b : b + 1;
        for (let p = top; p <= bottom; p++) {
          for (let q = left; q <= right; q++) {
            if (p != a || q != b) this.boxes[a][b].addNeighbor(this.boxes[p][q]);
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    // arrays start at 0
    return this.boxes[row - 1][col - 1];
  }

  plan(): void {
    for (const box of this.everyBox) box.plan();
  }

  act(): void {
    for (const box of this.everyBox) box.act();
  }
}
