import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

/** Grid.ts says what each method does. */
export class LifeGrid implements Grid {
  readonly size: { rows: number; cols: number };
  private data: Cell[][] = [];

  /** Fills the grid with dead `LifeCell`s, then tells each one of its neighbours. */
  constructor(rows: number, cols: number) {
    this.size = { rows, cols };
    for (let r = 0; r < rows; r++) this.data.push([]);
    this.everywhere((r, c) => {
      this.data[r][c] = new LifeCell();
    });
    this.everywhere((r, c) => {
      for (let k = 0; k < 9; k++) {
        if (k === 4) continue; // middle
        const rr = r + Math.floor(k / 3) - 1;
        const cc = c + (k % 3) - 1;
        if (rr >= 0 && rr < rows && cc >= 0 && cc < cols) {
          this.data[r][c].addNeighbor(this.data[rr][cc]);
        }
      }
    });
  }

  private everywhere(job: (r: number, c: number) => void): void {
    for (let r = 0; r < this.size.rows; r++) {
      for (let c = 0; c < this.size.cols; c++) job(r, c);
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.data[row][col];
  }

  plan(): void {
    this.everywhere((r, c) => this.data[r][c].plan());
  }

  act(): void {
    this.everywhere((r, c) => this.data[r][c].act());
  }
}
