import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private matrix: Cell[][] = [];
  private h: number;
  private w: number;

  constructor(rows: number, cols: number) {
    this.h = rows;
    this.w = cols;
    this.build();
    this.visit((r, c) => this.connect(r, c));
  }

  private build() {
    const oneRow: Cell[] = [];
    for (let r = 0; r < this.h; r++) {
      for (let c = 0; c < this.w; c++) {
        oneRow.push(new LifeCell());
      }
      this.matrix.push(oneRow);
    }
  }

  private connect(r: number, c: number) {
    for (let k = 0; k < 9; k++) {
      if (k == 4) continue; // the middle
      const rr = r + Math.floor(k / 3) - 1;
      const cc = c + (k % 3) - 1;
      if (rr >= 0 && rr < this.h && cc >= 0 && cc < this.w) {
        this.matrix[r][c].addNeighbor(this.matrix[rr][cc]);
      }
    }
  }

  private visit(job: (r: number, c: number) => void) {
    for (let r = 0; r < this.h; r++) {
      for (let c = 0; c < this.w; c++) {
        job(r, c);
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.matrix[row][col];
  }

  plan(): void {
    this.visit((r, c) => this.matrix[r][c].plan());
  }

  act(): void {
    this.visit((r, c) => this.matrix[r][c].act());
  }
}
