import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

/** The playing field. */
export class LifeGrid implements Grid {
  private readonly field: Cell[][] = [];
  private readonly lastRow: number;
  private readonly lastCol: number;

  public constructor(rows: number, cols: number) {
    this.lastRow = rows - 1;
    this.lastCol = cols - 1;
    for (let row = 0; row <= this.lastRow; row++) {
      this.field.push(Array.from(Array(cols), () => new LifeCell()));
    }
    for (let row = 0; row <= this.lastRow; row++) {
      for (let col = 0; col <= this.lastCol; col++) {
        this.cellsAround(row, col).forEach((found) => this.cellAt(row, col).addNeighbor(found));
      }
    }
  }

  /** @returns the cell in that place */
  public cellAt(row: number, col: number): Cell {
    return this.field[row][col];
  }

  /** First half of a generation. */
  public plan(): void {
    for (let row = 0; row <= this.lastRow; row++) {
      for (let col = 0; col <= this.lastCol; col++) {
        this.cellAt(row, col).plan();
      }
    }
  }

  /** Second half of a generation. */
  public act(): void {
    for (let row = 0; row <= this.lastRow; row++) {
      for (let col = 0; col < this.lastCol; col++) {
        this.cellAt(row, col).act();
      }
    }
  }

  /** @returns up to eight cells */
  private cellsAround(row: number, col: number): Cell[] {
    const result: Cell[] = [];
    for (const r of [row - 1, row, row + 1]) {
      for (const c of [col - 1, col, col + 1]) {
        const outside = r < 0 || c < 0 || r > this.lastRow || c > this.lastCol;
        if (!outside && (r !== row || c !== col)) {
          result.push(this.field[r][c]);
        }
      }
    }
    return result;
  }
}
