import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private cells: Cell[][] = [];

  constructor(rows: number, cols: number) {
    for (let row = 0; row < rows; row++) {
      const newRow = [];
      for (let col = 0; col < cols; col++) {
        newRow.push(new LifeCell());
      }
      this.cells.push(newRow);
    }
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) {
        for (const neighbor of this.findNeighbors(row, col)) {
          this.cells[row][col].addNeighbor(neighbor);
        }
      }
    }
  }

  private findNeighbors(row: number, col: number): Cell[] {
    const block = this.cells
      .slice(Math.max(row - 1, 0), row + 2)
      .flatMap((line) => line.slice(Math.max(col - 1, 0), col + 2));
    return block.filter((cell) => cell !== this.cells[row][col]);
  }

  cellAt(row: number, col: number): Cell {
    return this.cells[row][col];
  }

  plan(): void {
    for (const line of this.cells) {
      for (const cell of line) {
        cell.plan();
      }
    }
  }

  act(): void {
    for (const line of this.cells) {
      for (const cell of line) {
        // make sure the plan is up to date
        cell.plan();
        cell.act();
      }
    }
  }
}
