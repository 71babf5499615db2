import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

// I keep everything in one list, row after row
export class LifeGrid implements Grid {
  private readonly list: Cell[] = [];
  private readonly width: number;

  constructor(rows: number, cols: number) {
    this.width = cols;
    for (let k = 0; k < rows * cols; k++) {
      this.list.push(new LifeCell());
    }
    for (let k = 0; k < this.list.length; k++) {
      const r = Math.floor(k / cols);
      const c = k % cols;
      for (let r2 = Math.max(0, r - 1); r2 <= Math.min(rows - 1, r + 1); r2++) {
        for (let c2 = Math.max(0, c - 1); c2 <= Math.min(cols - 1, c + 1); c2++) {
          if (r2 !== r || c2 !== c) {
            this.list[k].addNeighbor(this.cellAt(r2, c2));
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.list[row * this.width + col];
  }

  plan(): void {
    for (const item of this.list) {
      item.plan();
    }
  }

  act(): void {
    for (const item of this.list) {
      item.plan();
      item.act();
    }
  }
}
