import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

// I used one long array because 2D arrays kept giving undefined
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
      for (let a = r - 1; a <= r + 1; a++) {
        for (let b = c - 1; b <= c + 1; b++) {
          if (a < 0 || b < 0 || a >= rows || b >= cols) continue;
          if (a === r && b === c) continue;
          this.all[i].addNeighbor(this.cellAt(a, b));
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.all[row * this.rows + col];
  }

  plan(): void {
    for (let i = 0; i < this.all.length; i++) this.all[i].plan();
  }

  act(): void {
    for (let i = 1; i < this.all.length; i++) this.all[i].act();
  }
}
