import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private colony: LifeCell[][] = [];

  constructor(rows: number, cols: number) {
    this.populate(rows, cols);
    this.introduce(rows, cols);
  }

  private populate(rows: number, cols: number): void {
    for (let row = 0; row < rows; row += 1) {
      this.colony[row] = [];
      for (let col = 0; col < cols; col += 1) {
        this.colony[row][col] = new LifeCell();
      }
    }
  }

  // Each cell is introduced to those surrounding its centre.
  private introduce(rows: number, cols: number): void {
    for (let row = 0; row < rows; row += 1) {
      for (let col = 0; col < cols; col += 1) {
        for (let down = row - 1; down <= row + 1; down += 1) {
          for (let across = col - 1; across <= col + 1; across += 1) {
            const isCentre = down === row && across === col;
            const isInside = down > 0 && across > 0 && down < rows && across < cols;
            if (isInside && !isCentre) {
              this.colony[row][col].addNeighbour(this.colony[down][across]);
            }
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): LifeCell {
    return this.colony[row][col];
  }

  plan(): void {
    this.colony.forEach((row) => row.forEach((cell) => cell.plan()));
  }

  act(): void {
    this.colony.forEach((row) => row.forEach((cell) => cell.act()));
  }
}
