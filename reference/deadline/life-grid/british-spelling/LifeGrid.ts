import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private readonly cells: Cell[][] = [];

  constructor(rows: number, cols: number) {
    this.initialise(rows, cols);
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) {
        for (const neighbour of this.neighboursOf(row, col)) {
          this.cellAt(row, col).addNeighbour(neighbour);
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.cells[row][col];
  }

  plan(): void {
    for (const cell of this.cells.flat()) {
      cell.plan();
    }
  }

  act(): void {
    for (const cell of this.cells.flat()) {
      cell.act();
    }
  }

  private initialise(rows: number, cols: number): void {
    for (let row = 0; row < rows; row++) {
      this.cells.push([]);
      for (let col = 0; col < cols; col++) {
        this.cells[row].push(new LifeCell());
      }
    }
  }

  private neighboursOf(row: number, col: number): Cell[] {
    const centre = this.cells[row][col];
    return this.cells
      .slice(Math.max(row - 1, 0), row + 2)
      .flatMap((line) => line.slice(Math.max(col - 1, 0), col + 2))
      .filter((cell) => cell !== centre);
  }
}
