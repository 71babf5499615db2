import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private boxes: Cell[][] = [];
  private toFlip: Cell[] = [];

  constructor(rows: number, cols: number) {
    for (let i = 0; i < rows; i++) {
      this.boxes[i] = [];
      for (let j = 0; j < cols; j++) {
        this.boxes[i][j] = new LifeCell();
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.boxes[row][col];
  }

  private get(i: number, j: number): number {
    if (i < 0 || j < 0 || i >= this.boxes.length || j >= this.boxes[0].length) return 0;
    return this.boxes[i][j].isAlive() ? 1 : 0;
  }

  plan(): void {
    this.toFlip = [];
    for (let i = 0; i < this.boxes.length; i++) {
      for (let j = 0; j < this.boxes[0].length; j++) {
        let total = this.get(i-1, j-1) + this.get(i-1, j) + this.get(i-1, j+1)
                  + this.get(i, j-1) + this.get(i, j+1)
                  + this.get(i+1, j-1) + this.get(i+1, j) + this.get(i+1, j+1);
        let box = this.boxes[i][j];
        if (box.isAlive() && (total < 2 || total > 3)) this.toFlip.push(box);
        if (!box.isAlive() && total == 3) this.toFlip.push(box);
      }
    }
  }

  act(): void {
    for (let box of this.toFlip) box.toggle();
    this.toFlip = [];
  }
}
