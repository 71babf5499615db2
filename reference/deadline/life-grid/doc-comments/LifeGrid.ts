import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

/**
 * The whole board.
 */
export class LifeGrid implements Grid {
  private matrix: Cell[][] = [];

  /**
   * @param rows the height
   * @param cols the width
   */
  constructor(private rows: number, private cols: number) {
    for (let rowIndex = 0; rowIndex < rows; rowIndex++) {
      this.matrix[rowIndex] = [];
      for (let colIndex = 0; colIndex < cols; colIndex++) {
        this.matrix[rowIndex].push(new LifeCell());
      }
    }
    for (let rowIndex = 0; rowIndex < rows; rowIndex++) {
      for (let colIndex = 0; colIndex < cols; colIndex++) {
        for (const neighbor of this.findNeighbors(rowIndex, colIndex)) {
          this.cellAt(rowIndex, colIndex).addNeighbor(neighbor);
        }
      }
    }
  }

  /** @returns the cell at that place */
  cellAt(row: number, col: number): Cell {
    return this.matrix[row][col];
  }

  /** First half of a generation. */
  plan(): void {
    for (const cell of this.matrix.flat()) {
      cell.plan();
    }
  }

  /** Second half of a generation. */
  act(): void {
    for (const cell of this.matrix.flat()) {
      cell.act();
    }
  }

  /** @returns the cells that touch this place */
  private findNeighbors(row: number, col: number): Cell[] {
    const found: Cell[] = [];
    for (const r of [row - 1, row, row + 1]) {
      for (const c of [col - 1, col, col + 1]) {
        const inside = r >= 0 && r < this.rows && c >= 0 && c < this.cols;
        const same = r === row && c === col;
        if (inside && !same) {
          found.push(this.matrix[r][c]);
        }
      }
    }
    return found;
  }
}
