import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

/**
 * The whole board.
 */
export class LifeGrid implements Grid {
  private readonly matrix: Cell[][];

  /**
   * @param rows how many rows
   * @param cols how many columns
   */
  constructor(rows: number, cols: number) {
    this.matrix = Array.from({ length: rows }, () => Array.from({ length: cols }, () => new LifeCell()));

    this.eachCell((cell, row, col) => {
      for (const otherRow of [row - 1, row, row + 1]) {
        for (const otherCol of [col - 1, col, col + 1]) {
          const onBoard = otherRow >= 0 && otherRow < rows && otherCol >= 0 && otherCol < cols;
          if (onBoard && this.matrix[otherRow][otherCol] !== cell) {
            cell.addNeighbor(this.matrix[otherRow][otherCol]);
          }
        }
      }
    });
  }

  /**
   * Runs a function on every cell.
   */
  private eachCell(action: (cell: Cell, row: number, col: number) => void): void {
    for (let row = 0; row < this.matrix.length; row++) {
      for (let col = 0; col < this.matrix[row].length; col++) {
        action(this.matrix[row][col], row, col);
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.matrix[row][col];
  }

  plan(): void {
    this.eachCell((cell) => {
      cell.plan();
    });
  }

  act(): void {
    this.eachCell((cell) => {
      cell.plan();
      cell.act();
    });
  }
}
