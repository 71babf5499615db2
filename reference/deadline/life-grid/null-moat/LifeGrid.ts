import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

/*
 * The array has a moat of nulls all the way round,
 * so the real cells go from 1 to rows and 1 to cols.
 */
export class LifeGrid implements Grid {
  private padded: (Cell | null)[][] = [];

  constructor(private rows: number, private cols: number) {
    for (let r = 0; r < rows + 2; r++) {
      this.padded.push(new Array(cols + 2).fill(null));
    }
    for (let r = 1; r <= rows; r++) {
      for (let c = 1; c <= cols; c++) {
        this.padded[r][c] = new LifeCell();
      }
    }
    for (let r = 1; r <= rows; r++) {
      for (let c = 1; c <= cols; c++) {
        const centre = this.padded[r][c]!;
        const block = this.padded.slice(r - 1, r + 2).flatMap((line) => line.slice(c - 1, c + 2));
        for (const item of block) {
          if (item !== null && item !== centre) centre.addNeighbor(item);
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.padded[row + 1][col + 1]!;
  }

  plan(): void {
    for (let r = 1; r <= this.rows; r++) {
      for (let c = 1; c <= this.cols; c++) {
        this.padded[r][c]?.plan();
      }
    }
  }

  act(): void {
    for (let r = 0; r < this.rows; r++) {
      for (let c = 0; c < this.cols; c++) {
        this.padded[r][c]?.act();
      }
    }
  }
}
