import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

// 1D array like in the lecture on images
export class LifeGrid implements Grid {
  private all: Cell[] = [];
  private rows: number;
  private cols: number;

  constructor(rows: number, cols: number) {
    this.rows = rows;
    this.cols = cols;
    for (let i = 0; i < rows * cols; i++) this.all.push(new LifeCell());

    for (let i = 0; i < this.all.length; i++) {
      const r = Math.floor(i / cols);
      const c = i % cols;
      for (let nr = r - 1; nr <= r + 1; nr++) {
        for (let nc = c - 1; nc <= c + 1; nc++) {
          if (nr < 0 || nc < 0 || nr >= rows || nc >= cols) continue;
          const k = nr * cols + nc;
          if (k !== i) this.all[i].addNeighbor(this.all[k]);
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.all[row * this.rows + col];
  }

  plan(): void {
    for (const cell of this.all) cell.plan();
  }

  act(): void {
    for (const cell of this.all) cell.act();
  }
}
